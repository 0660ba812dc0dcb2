version: "3.1"

nlu:
  - intent: show_streets
    examples: |
      - 哪里[热闹]{"entity": "wish", "role": "want"}
      - 哪里比较[安静]{"entity": "wish", "role": "want"}
      - [夜生活]{"entity": "wish", "role": "want"}在哪一带
      - [绿化]{"entity": "wish", "role": "want"}最好的街道在哪
      - 最[时尚]{"entity": "wish", "role": "want"}的街是哪条
      - 哪些区域比较[安全]{"entity": "wish", "role": "want"}
      - 城里哪一片最[有历史感]{"entity": "wish", "role": "want"}
      - 最[有活力]{"entity": "wish", "role": "want"}的街区是哪个
      - 这个城市最[漂亮]{"entity": "wish", "role": "want"}的街道
      - 给我看看[安静]{"entity": "wish", "role": "want"}的区域
      - 在地图上显示[绿化]{"entity": "wish", "role": "want"}好的路
      - 显示[购物]{"entity": "wish", "role": "want"}的热力图
      - 哪儿有[街头艺术]{"entity": "wish", "role": "want"}
      - 哪里[好吃的]{"entity": "wish", "role": "want"}多
      - 大家都去哪[喝酒]{"entity": "wish", "role": "want"}
      - [逛街]{"entity": "wish", "role": "want"}去哪个区好
      - 哪些路[适合跑步]{"entity": "wish", "role": "want"}
      - [高档]{"entity": "wish", "role": "want"}的地段在哪
      - 有[浪漫]{"entity": "wish", "role": "want"}的街区吗
      - 那[绿化]{"entity": "wish", "role": "want"}最好的呢
      - 最[有历史感]{"entity": "wish", "role": "want"}的地方呢
      - 那[文艺]{"entity": "wish", "role": "want"}的街区呢
      - 哪里最[吵]{"entity": "wish", "role": "want"}
      - 哪些街很[暗]{"entity": "wish", "role": "want"}
      - 哪些地方比较[危险]{"entity": "wish", "role": "want"}
      - 哪里不[拥挤]{"entity": "wish", "role": "avoid"}
      - [美术馆]{"entity": "place", "role": "near"}附近哪里[安静]{"entity": "wish", "role": "want"}
      - [这附近]{"entity": "place", "role": "near"}哪条街最[热闹]{"entity": "wish", "role": "want"}
      - 哪一带[书店]{"entity": "wish", "role": "want"}多
      - 哪些街最[二次元]{"entity": "wish", "role": "want"}
