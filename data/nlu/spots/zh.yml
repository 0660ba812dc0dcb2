version: "3.1"

nlu:
  - intent: suggest_spots
    examples: |
      - 接下来去哪玩
      - 下一个景点去哪
      - 有什么值得看的
      - 推荐个景点
      - 还有什么[好玩]{"entity": "wish", "role": "want"}的
      - [这附近]{"entity": "place", "role": "near"}有什么可看的
      - 推荐几个值得去的地方
      - 附近有什么景点
      - [中正紀念堂]{"entity": "place", "role": "near"}附近有什么[好玩]{"entity": "wish", "role": "want"}的
      - [九段下]{"entity": "place", "role": "near"}周边推荐
      - 必去的地方有哪些
      - [三里屯]{"entity": "place", "role": "visited"}看过了，然后去哪
      - 我们去过[西乡隆盛像]{"entity": "place", "role": "visited"}和[阳光城]{"entity": "place", "role": "visited"}了，还有什么推荐
      - [淮海中路]{"entity": "place", "role": "visited"}、[颐和园]{"entity": "place", "role": "visited"}、[维多利亚港]{"entity": "place", "role": "visited"}都去了，还有别的吗
      - 刚逛完[五反田]{"entity": "place", "role": "visited"}，下一站去哪好
      - 上午去了[品川站]{"entity": "place", "role": "visited"}，下午有什么建议
      - 很喜欢[西乡隆盛像]{"entity": "place", "role": "visited"}，有类似的吗
      - 像[Termini]{"entity": "place", "role": "visited"}那样但更[安静]{"entity": "wish", "role": "want"}的地方
      - 类似这个但[安静]{"entity": "wish", "role": "want"}一点的景点
      - [故宫]{"entity": "place", "role": "visited"}之后大家一般去哪
      - 那个我看过了
      - [那里]{"entity": "place", "role": "visited"}已经去过了
      - 附近有[适合孩子]{"entity": "wish", "role": "want"}的地方吗
      - 有什么博物馆推荐
      - 想参观有[历史]{"entity": "wish", "role": "want"}的景点
      - 我在[市政厅]{"entity": "place", "role": "origin"}，周围有什么[有意思]{"entity": "wish", "role": "want"}的
      - 好[无聊]{"entity": "wish", "role": "avoid"}，有什么可以去看看的
      - 再推荐一个地方

  - intent: plan_tour
    examples: |
      - 帮我安排个游览行程
      - 规划一条[观光]{"entity": "wish", "role": "want"}路线
      - 来个[三小时]{"entity": "duration", "role": "target"}的游览
      - 从[东方明珠]{"entity": "place", "role": "origin"}出发[两小时]{"entity": "duration", "role": "target"}逛景点
      - 从[池袋站东口]{"entity": "place", "role": "origin"}开始[三个小时]{"entity": "duration", "role": "target"}，我喜欢[艺术]{"entity": "wish", "role": "want"}
      - 我有[四个小时]{"entity": "duration", "role": "target"}，能玩哪些地方
      - 在城里有[五小时]{"entity": "duration", "role": "target"}，帮我排个行程
      - 安排一下下午的行程
      - 一日游怎么安排
      - 从[五角场]{"entity": "place", "role": "origin"}出发的半日游
      - 把主要景点串成一条线
      - [90分钟]{"entity": "duration", "role": "target"}看完主要景点
      - [两小时]{"entity": "duration", "role": "target"}内尽量多看几个景点
      - 从[这里]{"entity": "place", "role": "origin"}开始[三小时]{"entity": "duration", "role": "target"}的[古迹]{"entity": "wish", "role": "want"}游
      - [骑车](mode)游览几个博物馆
      - 我们在[静安寺]{"entity": "place", "role": "origin"}，离火车还有[三个小时]{"entity": "duration", "role": "target"}，安排个[观光]{"entity": "wish", "role": "want"}路线
      - 从[南京东路]{"entity": "place", "role": "origin"}到[三元桥]{"entity": "place", "role": "destination"}的[观光]{"entity": "wish", "role": "want"}行程
      - [带孩子]{"entity": "wish", "role": "want"}的游玩攻略
      - 做一个包含[五角场]{"entity": "place", "role": "via"}和[三里屯]{"entity": "place", "role": "via"}的行程

  - intent: change_tour
    examples: |
      - 把[十三陵]{"entity": "place", "role": "via"}加到行程里
      - 行程里加上[金星彩虹楼]{"entity": "place", "role": "via"}
      - 从行程里去掉[田子坊]{"entity": "place", "role": "drop"}
      - 去掉[第二]{"entity": "ordinal", "role": "drop"}个景点
      - 跳过[最后一]{"entity": "ordinal", "role": "drop"}站
      - 把[第三]{"entity": "ordinal", "role": "drop"}个景点换掉
      - 行程里的[新大久保]{"entity": "place", "role": "drop"}换成[109大厦]{"entity": "place", "role": "via"}
      - 行程改成[两小时]{"entity": "duration", "role": "target"}
      - 行程再加一个景点
