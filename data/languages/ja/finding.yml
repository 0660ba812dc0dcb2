# The English file explains the lists. A verb is listed by its stem, as up to three kana may follow a phrase.
needs:
  anywhere: カフェや公共施設
  eat: 食事ができる店, 食事, ご飯, ごはん, ランチ, 昼ご飯, 昼ごはん, お昼, 昼食, 昼飯, 夕食, 夕飯, 晩ご飯, 晩ごはん, 晩飯, 夜ご飯, ディナー, 食べ, 腹ごしらえ, (お腹|おなか|腹)[が](すい|空い|減っ), 飲食店, 食堂, 定食, ごはん屋, メシ, 食べ放題, ビュッフェ, グルメ, 夜食,
    一人で(入れ|食べ), (温|あたた)かい(もの|物|食べ物)
  any_food: レストランやカフェ
  amenity/restaurant: ファミレス, ビストロ, トラットリア, 料亭
  amenity/fast_food: ファストフード, ファーストフード, 屋台, 食べ歩き
  snack: 軽食, 小腹, おやつ, 軽く食べ, つまめ, 軽い(ランチ|食事|もの)
  breakfast: 朝食, 朝ご飯, 朝ごはん, モーニング
  brunch: ブランチ
  amenity/cafe: カフェ, (コーヒー|カフェ|お茶)休憩, 喫茶店, 喫茶, コーヒー, 珈琲, ラテ, カフェラテ, エスプレッソ, カプチーノ, お茶(でき|し|する), 一息, ひと息, (温|あたた)かい飲み物, ココア, 純喫茶, カフェオレ
  tea: お茶, 紅茶, アフタヌーンティー
  cake: ケーキ, スイーツ, デザート, 甘い(もの|物), 甘味, 洋菓子
  sweets: お菓子の店, お菓子, チョコ[レート], 駄菓子
  amenity/ice_cream: アイス[クリーム], ジェラート, ソフトクリーム, かき氷
  drink: カフェやバー, (喉|のど)[が](渇い|かわい|乾い)
  soft_drink: 飲み物を売る店, 飲み物, ペットボトル, ミネラルウォーター, 水[を|が]買
  beer: パブやバー, ビール, お酒, 飲み屋, 一杯, 飲みに, 呑め, 二次会, 酒場
  craft_beer: クラフトビール, 地ビール, ブルワリー
  wine_bar: ワインバー
  cocktails: カクテルバー, カクテル, ウイスキー, アペリティーボ
  izakaya: 居酒屋, 焼き鳥, 焼鳥, 日本酒, 立ち飲み, 地酒
  amenity/nightclub: ナイトクラブ, 踊れ
  live_music: ライブハウス, 生演奏, ジャズ, コンサート
  amenity/karaoke_box: カラオケ
  bottle_shop: 酒屋, (お酒|ワイン|ビール)[を|が]買
  groceries: 食料品店, 食料品, 食材, 牛乳, 食べ物[を|が]買, トイレットペーパー, 洗剤, お弁当, 弁当, 惣菜, 買い出し, 駅弁
  shop/supermarket: スーパー[マーケット]
  shop/convenience: コンビニ, 売店, キオスク, おにぎり
  shop/greengrocer: 八百屋, 果物, 野菜, フルーツ
  shop/bakery: パン, ベーカリー
  amenity/marketplace: 市場, マーケット, 朝市, 蚤の市, フリマ, マルシェ
  local_food: 郷土料理, 地元(料理|の料理|グルメ), 名物, ご当地, 現地料理, 伝統料理
  finnish: フィンランド料理, 北欧料理
  cuisine/pizza: ピザ, ピッツァ, ピッツェリア
  cuisine/italian: イタリアン, イタリア料理
  cuisine/pasta: パスタ, スパゲッティ
  cuisine/burger: ハンバーガー, バーガー
  cuisine/japanese: 和食, 日本食, 日本料理
  cuisine/sushi: 寿司, すし, 鮨, 回転寿司, 刺身
  cuisine/ramen: ラーメン, らーめん, つけ麺, 中華そば
  cuisine/soba: 蕎麦, お(そば|蕎麦), そば屋, 立ち食いそば, ざるそば
  cuisine/udon: うどん
  cuisine/noodle: 麺類, 麺
  cuisine/beef_bowl: 牛丼
  cuisine/chinese: 中華, 中国料理
  dumplings: 餃子, 点心, 飲茶
  cuisine/hotpot: 火鍋, 鍋
  cuisine/asian: アジア料理, エスニック
  cuisine/thai: タイ料理
  cuisine/vietnamese: ベトナム料理
  cuisine/korean: 韓国料理
  cuisine/indian: インド料理, インドカレー
  cuisine/curry: カレー
  cuisine/french: フレンチ, フランス料理
  cuisine/mexican: メキシコ料理, タコス
  cuisine/kebab: ケバブ
  cuisine/seafood: シーフード, 海鮮, 魚料理, 魚介
  cuisine/steak_house: ステーキ, 肉料理, お肉
  cuisine/barbecue: 焼肉, 焼き肉, バーベキュー
  cuisine/chicken: チキン, 唐揚げ, からあげ
  cuisine/sandwich: サンドイッチ, パニーニ
  cuisine/salad: サラダ
  cuisine/soup: スープ
  cuisine/crepe: クレープ, パンケーキ, ワッフル
  cuisine/bubble_tea: タピオカ
  cuisine/juice: ジュース, スムージー
  amenity/toilets: トイレ, お手洗い, 手洗い, 化粧室, 便所, おしっこ, うんち, 用を足, 手[を|が]洗, オストメイト[対応]トイレ, トイレ休憩
  has_toilet: トイレがありそうな場所
  baby_change: おむつ交換台, (おむつ|オムツ)[を|の|が](替え|換え|変え|交換)[台], (おむつ|オムツ)(替え|交換)[台], ベビーシート
  nursing: 授乳室, 授乳, ベビールーム, ベビー休憩室, ミルクのお湯
  water: 水飲み場, 給水[所|スポット], 飲み水, 水[を|が](汲|くめ|飲|補給|入れ), 水分補給, 水筒
  seat: ベンチ, 座れ, 座り, 座る, 座って, 腰(掛|か)け, 休め, 休憩, ひと休み, 一休み, 休み
  indoors: 屋内の施設, 涼め, 涼み, 涼む, 涼しい, 暖ま, 温ま, あったま, あたたま, 暖[を|が](取|と), 雨宿り, (雨|暑さ|寒さ)[を|が](しのげ|しのぐ|避け), 時間[を|が](つぶ|潰), 暇つぶし
  picnic: ピクニックができる場所, ピクニック, 芝生
  bin: ゴミ箱, ごみ箱, (ゴミ|ごみ)[を|が]捨て, (ペットボトル|缶)[を|が]捨て
  amenity/recycling: リサイクル
  amenity/shower: シャワー
  amenity/smoking_area: 喫煙所, 喫煙スペース, (タバコ|たばこ|煙草)[を|が]吸, 一服
  medicine: 薬局, 薬, くすり, 処方箋, 調剤, 頭痛薬, 痛み止め, 鎮痛剤, 解熱剤, 風邪薬, かぜ薬, 胃薬, 胃腸薬, 目薬, 酔い止め, 絆創膏, ばんそうこう, バンドエイド, 湿布, 包帯, 体温計, ロキソニン, バファリン, 消毒液, のど飴, 咳止め, 整腸剤, 下痢止め, 解熱, かゆみ止め,
    靴擦れ, 靴ずれ, (頭痛|生理痛|腹痛|風邪|下痢|花粉症|虫刺され)[の薬|に効く薬]
  drugstore: ドラッグストア
  toiletries: ドラッグストアやスーパー
  doctor: 診療所, クリニック, 医者, 内科, 小児科, 医院, 診てもら
  emergency_room: 救急外来, 救急病院, 救急
  amenity/dentist: 歯医者, 歯科
  amenity/veterinary: 動物病院, 獣医
  shop/optician: メガネ, 眼鏡, コンタクト[レンズ], サングラス, コンタクト[レンズ][の](洗浄液|保存液)
  shop/hairdresser: 美容院, 美容室, 床屋, 理髪店, 散髪, 髪[を|が]切, ヘアサロン
  nails: ネイルサロン, ネイル
  shop/massage: マッサージ, 整体, 足つぼ
  spa: 銭湯や温泉, 銭湯, 温泉, お風呂, 風呂, スパ, スーパー銭湯, 足湯
  amenity/atm: ATM, 現金, (お金|金|現金)[を|が](おろ|下ろ|降ろ|引き出), キャッシング, 引き出し
  amenity/bank: 銀行
  amenity/bureau_de_change: 両替[所], 外貨両替
  amenity/post_office: 郵便局, (荷物|小包)[を|が](送|発送)
  amenity/post_box: "[郵便]ポスト, (手紙|はがき|葉書|絵葉書)[を|が](出|送|投函), 絵はがき[を|が](出|送)"
  stamps: 郵便局や売店, 切手
  cigarettes: たばこを売る店, たばこ, 煙草, ライター, タバッキ
  newspapers: 新聞を売る店, 新聞, 雑誌
  transit_tickets: 券売機や売店, 券売機, 切符[売り場], きっぷ, 乗車券, 一日券, (suica|pasmo|ICカード)[の|を]チャージ
  luggage: 荷物預かり所, [コイン]ロッカー, (荷物|スーツケース)[を|が|の](預|あず|置)[かり|け], 手荷物預かり
  laundry: コインランドリー, ランドリー, 洗濯
  dry_cleaner: クリーニング
  printing: コピー店, コピー, 印刷, プリント, ネットカフェ, ネカフェ, 漫画喫茶
  amenity/photo_booth: 証明写真
  phone_charge: 充電スポット, [スマホ|携帯][を|の|が]充電, コンセント, 電源
  phone_shop: 携帯ショップ, SIM[カード], (スマホ|携帯)[の|を]修理
  gadgets: 電器店, 家電[量販店], 電気屋
  work: 作業できる場所, 作業, 仕事, 勉強, コワーキング, テレワーク, 自習
  sundries: 日用雑貨の店
  hardware: 金物店, ホームセンター, 金物, 工具
  keys: 鍵屋, 合鍵
  cobbler: 靴の修理店, 靴[の|を]修理, 靴[を]直
  shops: 買い物ができる店, 買い物, ショッピング
  shop/clothes: 服, 洋服, 衣料品, ファッション, 上着, 靴下, 手袋, 帽子, マフラー, 下着, 水着, アパレル
  shop/shoes: 靴, スニーカー
  shop/gift: プレゼント, ギフト, 雑貨, 手土産
  souvenirs: お土産の店, お土産, おみやげ, [ばらまき]土産[物], 絵葉書, ポストカード, 絵はがき
  shop/second_hand: 古着, 中古, リサイクルショップ, セカンドハンド, ヴィンテージ
  shop/antiques: アンティーク, 骨董
  shop/books: 本屋, 書店, 本[を|が]買, 漫画, ガイドブック
  shop/music: レコード
  shop/toys: おもちゃ, 玩具
  shop/florist: 花屋, お花, 花束, 仏花
  shop/cosmetics: 化粧品, コスメ, 香水
  shop/stationery: 文房具, 文具
  shop/pet: ペット(ショップ|用品|フード), (ドッグ|キャット)フード, [犬の](うんち|ウンチ|フン)袋, マナー袋
  shop/variety_store: 100均, 百均, 100円ショップ
  tourist_office: 観光案内所, 案内所, インフォメーション, 観光案内
  lost_property: 遺失物取扱所, 忘れ物, 落とし物
  amenity/police: 交番, 警察
  embassy: 大使館, 領事館
  bed: 宿泊施設, 宿, 泊ま, 宿泊, 旅館, 民宿, ゲストハウス, ビジホ, ビジネスホテル, カプセルホテル
  tourism/hostel: ホステル, ドミトリー
  amenity/bicycle_parking: 駐輪[場], 自転車置き場, (自転車|チャリ)[を|が](停め|止め|とめ|置)
  amenity/bicycle_rental: レンタサイクル, シェアサイクル, シティバイク, 貸し自転車, レンタル自転車, 自転車[を|が](借|レンタル)
  bike_repair: 自転車店, 自転車屋, パンク[修理], (自転車|パンク)[の|を](修理|直), 自転車の(鍵|ライト)
  bike_pump: 空気入れ, [タイヤの|自転車の]空気[を|が]入れ
  amenity/taxi: タクシー[乗り場]
  amenity/parking: 駐車[場], [コイン]パーキング, 車[を|が](停め|止め|とめ)
  disabled_parking: 障害者用駐車場, (車椅子|車いす|身障者)用駐車場
  amenity/charging_station: EV充電[器|スタンド], 充電スタンド, (車|電気自動車)[を|の]充電, EVの充電[スタンド], (電気自動車|車|EV)[の]充電(スタンド|器|スポット)
  amenity/fuel: ガソリン[スタンド], ガソスタ, 給油
  amenity/car_rental: レンタカー
  stop: 停留所や駅, 停留所
  highway/bus_stop: バス停, バス乗り場
  highway/elevator: エレベーター
  leisure/park: 公園, 庭園, 緑地, 緑
  leisure/playground: 遊び場, 遊具, [子供|子ども|こども][が|を|と](遊べ|遊ば), ブランコ, 滑り台, すべり台, 砂場, 児童公園,
    (子供|子ども|こども)[が|を](走り回|走らせ|走れ)[らせ]
  leisure/dog_park: ドッグラン, 犬[を|が](遊ば|走らせ|放せ|遊べ)
  for_children: 子ども向けの施設, (子供|子ども)[が]楽しめ
  swim: 泳げる場所, プール, 泳げ, 泳ぎ, 泳ぐ, 水泳, 水遊び
  natural/beach: ビーチ, 砂浜, 海水浴[場]
  gym: ジム, 筋トレ, フィットネス
  climbing: クライミングジム, ボルダリング
  leisure/ice_rink: スケート
  leisure/amusement_arcade: ゲーセン, ゲームセンター
  amenity/cinema: 映画[館]
  tourism/viewpoint: 展望台, 展望スポット, 夜景, 絶景, 見晴らし, 見渡せ, (写真|インスタ)映え, フォトスポット
  art: 美術館やギャラリー, 美術館, アート, 絵画, 展覧会
  street_art: ストリートアート, 壁画
  prayer_room: 祈祷室, 礼拝室
  amenity/place_of_worship: 礼拝, お祈り
  amenity/place_of_worship/shinto: お参り, 参拝, 御朱印, おみくじ
  amenity/place_of_worship/muslim: モスク
  cemetery: 墓地, 霊園
  amenity/fountain: 噴水
  amenity/vending_machine: 自販機, 自動販売機
  amenity/motorcycle_parking: バイク置き場, バイク駐車場
  bags: かばん屋, かばん, バッグ
  parcels: 宅配の窓口, 宅急便, 宅配便
  milanese: ミラノ料理
  hot_water: お湯をもらえそうな店, お湯, 白湯
  coffee_beans: コーヒー豆や茶葉の店, コーヒー豆, 茶葉
  cheese: チーズ店や惣菜店, チーズ
  asian_groceries: アジア食材店, (アジア|日本|中華)[の](食材|スーパー|食品)
  baby_supplies: ベビー用品
  mobility_aids: 福祉用具の店, (車椅子|車いす)[の|を](レンタル|貸し出し|借り), 松葉杖
  shop/baby_goods: ベビーカー[の|を](レンタル|貸し出し|借り)
  childrens_clothes: 子供服, 子ども服, ベビー服
  shop/sports: スポーツ用品, ユニフォーム
  shop/interior_decoration: 北欧(雑貨|デザイン|食器), インテリア
  used_books: 古本屋, 古本, 古書[店]
  art_supplies: 画材店, 画材, 手芸用品
  photo_shop: カメラ店, カメラ屋, 現像
  watchmaker: 時計店, 時計[の](修理|電池)
  tax_refund: 免税手続きの窓口, 免税手続き, 免税カウンター, タックスリファンド
  outlet: アウトレット
  luxury: 高級ブランド店, ブランド(品|店|ショップ), ハイブランド
  scooters: 電動キックボード, キックボード
  boat_trip: 船の乗り場, 遊覧船, クルーズ, 観光船, 水上バス
  tour_bus: 観光バス
  airport_bus: 空港バス, 空港行き[の]バス, リムジンバス
  amenity/pub: (サッカー|スポーツ)観戦, スポーツバー
  indoor_play: 屋内の遊び場, (室内|屋内)[の|で](遊び場|遊べ)
  science_museum: 科学館, (科学|自然史|恐竜)博物館, プラネタリウム
  buns: カフェやパン屋
  wine: バーやワインバー, ワイン
  sunset: 西の空が開けた場所, 夕日, 夕焼け, 夕陽, 日の入り, サンセット
  sights: 見どころ, 見所, 名所, 観光(スポット|名所), 見るべき, 写真を撮る価値
  bike_return: 自転車の返却場所, (自転車|シティバイク|シェアサイクル)[を|が|の](返|返却)
  amenity/ferry_terminal: フェリー乗り場, フェリー, 船着き場, 桟橋
  recycle_glass: びんの回収, (びん|瓶|ビン)[を|の](回収|捨て|リサイクル)
  recycle_batteries: 電池の回収, 電池[を|の](回収|捨て|リサイクル)
  recycle_clothes: 古着の回収
  recycle_paper: 古紙の回収, 古紙回収
  outdoor_gear: アウトドア用品店, (アウトドア|キャンプ)用品
  homeware: 家庭用品店, (家庭|キッチン)用品
items:
  cake: パフェ, ドーナツ, 和菓子, プリン, たい焼き, ティラミス, 団子, 大福, どら焼き
  tea: 抹茶
  finnish: サーモンスープ, トナカイ
  cuisine/pasta: カルボナーラ
  cuisine/japanese: 天ぷら, 天丼, とんかつ, トンカツ, お好み焼き, たこ焼き, うなぎ, すき焼き, しゃぶしゃぶ, 丼, もんじゃ, 懐石, おでん, 串カツ, 焼きそば, 牛タン, 海鮮丼, 親子丼, カツ丼
  cuisine/chinese: チャーハン, 麻婆豆腐
  dumplings: 小籠包
  cuisine/vietnamese: フォー, バインミー
  cuisine/seafood: 牡蠣
  cuisine/barbecue: ジンギスカン
  cuisine/noodle: ちゃんぽん, ほうとう, ソーキそば
  milanese: >-
    [ミラノ風](リゾット|カツレツ), コトレッタ, オッソブーコ
  toiletries: 歯ブラシ, 歯磨き粉, シャンプー, 石鹸, 生理用品, ナプキン, おむつ, おしりふき, 日焼け止め, 虫よけ, 虫除け, マスク, ティッシュ, カイロ, 日用品, コンドーム
  gadgets: 充電器, [充電]ケーブル, 変換プラグ, モバイルバッテリー, イヤホン, USBメモリ, スマホケース
  sundries: 傘, ビニール傘, 雨具, 電池, 乾電池, タオル, 安全ピン, 裁縫セット, トランプ, はさみ, 懐中電灯
  baby_supplies: 離乳食, 粉ミルク, 液体ミルク, 哺乳瓶
  buns: シナモンロール, クロワッサン
  outdoor_gear: 寝袋, テント
  shop/cosmetics: マニキュア, 除光液
  medicine: 保冷剤, 湿布, 冷却シート
  groceries: ティーバッグ, ガム, ろうそく, レジ袋
  homeware: コーヒーカップ, マグカップ, ワイングラス, 食器
alone:
  eat: 料理, 食べ物, フード
  beer: 飲め, 飲み, 飲む, 酒
  water: 水, お水
  amenity/atm: お金
  transit_tickets: チケット
  amenity/nightclub: クラブ
  tourism/viewpoint: 景色, 眺め
  tourist_office: 地図
  cuisine/soba: そば
  shop/books: 本
  shop/florist: 花
  railway/station: 駅
  amenity/bicycle_rental: 自転車
filters:
  wheelchair: 車椅子対応, (車椅子|車いす)[対応|OK|可|で入れ|でも入れ], バリアフリー, 段差(なし|のない|がない), 多目的, 多機能, だれでも, スロープ, ベビーカー[OK|可|で入れ]
  accessible_toilet: 車椅子対応トイレ, (多目的|車椅子用)トイレ(付き|がある|のある|あり)
  free: 無料, タダ, 入場無料, お金[が|の]かからない
  outdoor_seating: テラス席, テラス, (外|屋外)[の]席, 屋外, 外で
  indoor_seating: 店内席, イートイン, 座れ
  dogs: 犬の同伴, (犬|ペット|ワンちゃん)[連れ|同伴][OK|可|で入れ|と入れ|も入れ]
  children: 子ども向けの設備, 子連れ[OK|可], (子供|子ども)(連れ|向け), キッズスペース, 家族連れ, ファミリー向け, キッズメニュー
  changing_table: おむつ交換台, (おむつ|オムツ)(替え|交換)[台](付き|がある|のある|あり), (おむつ|オムツ)替え[台]
  toilets: トイレ, トイレ(付き|がある|のある|あり)
  wifi: Wi-Fi, ワイファイ, (フリー|無料)(Wi-Fi|wifi), ネット[が]使え
  takeaway: テイクアウト, 持ち帰り, 持ち帰れ
  delivery: 配達, デリバリー, 出前
  cards: カード払い, [クレジット]カード[が|の][使え|可|OK], クレカ, キャッシュレス
  air_conditioning: 冷房, エアコン, クーラー
  smoking: 喫煙可, 喫煙(席|OK|でき)
  smoke_free: 禁煙[席]
  always_open: 24時間営業, 24時間
  covered: 屋根付き, 屋根[が|の]ある, 屋内, 室内
  chain: チェーン[店]
  independent: 個人経営, 個人店, 個人の(店|お店), 独立系, 非チェーン
  organic: オーガニック, 有機
  vegan: ヴィーガン, ビーガン, 完全菜食
  vegetarian: ベジタリアン, 菜食, 精進, 肉なし
  gluten_free: グルテンフリー, 小麦(なし|不使用)
  lactose_free: 乳糖不使用, 乳製品(なし|不使用), ラクトースフリー
  halal: ハラール, ハラル
  kosher: コーシャ
  cash: 現金払い, 現金(のみ|で払え|が使え|可)
  reservations: 予約可, 予約[が]でき
  walk_in: 予約不要, 予約(なし|無し)
  sockets: コンセント, 電源
  unisex: 男女共用, オールジェンダー
  only_vegan: ヴィーガン専門, ビーガン専門
brands:
  mcdonald: マクドナルド, マック, マクド
  starbucks: スターバックス, スタバ
  kfc: ケンタッキー, ケンタ
  burger king: バーガーキング
  7 eleven: セブンイレブン, セブン
  familymart: ファミリーマート, ファミマ
  lawson: ローソン
  muji: 無印[良品]
  uniqlo: ユニクロ
  marimekko: マリメッコ
  moomin: ムーミン[グッズ]
  tully: タリーズ
  doutor: ドトール
  ドン キホーテ: ドンキ
  マツモトキヨシ: マツキヨ
asides:
  filler: >-
    の, を, が, に, で, は, も, と, お, な, 所, ところ, とこ, 場所, スポット, 店, 屋, 屋さん, 専門店, ショップ, 施設, 売り場, 何か, なにか, なんか, どこか, 近く, 近い, 近場, 最寄り, 一番, 付近, 周辺, この辺, 買え, 買い, 買う, 売って, 使え, 借り,
    行け, 入れ, でき, できる, 出来, られる, れる, ある, あり, 付き, もの, 物, 対応, 系, 用, 向け, 公衆, 公共, ちょっと, 少し, ゆっくり, 他, ほか, 別, メニュー, OK, 可, たい, お店, 入りやすい, もっと
  not: ない, なし, 以外, じゃない
  or: か, または, もしくは
  open: 営業中, [今|いま|まだ](開い|あい|空い|やっ)て[い]る, 開いて, 営業して[い]る, 今
  late: (遅く|夜遅く|深夜)[まで][営業|やってる|開いてる|開いている]
  renowned: 有名, 人気, 定番, 大きい, 大きな, 老舗
  rated: おいしい, 美味しい, うまい, おすすめ, オススメ, 評判, 口コミ, 高評価, 評価[が|の]高い, いい, 良い
  unrecorded: >-
    安い, 安く, 安め, 手頃, 格安, リーズナブル, 高級, 高い, 静か, 落ち着, おしゃれ, オシャレ, きれい, 綺麗, 清潔, かわいい, 雰囲気, 個室, 混んで, 並ばな, 一人, ひとり, 日本語, 本格, 温かい, 冷たい, 手軽, 気軽, サクッと, 日陰, レトロ,
    (景色|眺め)[が|の](いい|良い), 日本語[が](通じ|話せ)
  early: (朝早く|早朝)[から][営業|やってる|開いてる|開いている]
  lunchtime: ランチ営業
  dinnertime: ディナー営業
  until: まで
  past: 以降, 過ぎ
  before: 前から
  local: 地元, ローカル, 地元の人
questions:
  maker: "設計, 建築家, 作者, 誰が(建て|作っ|つくっ)"
  age: "いつ(建て|でき|作ら), 何年に, 築何年"
  phone: 電話番号, 連絡先
  address: 住所
  website: ホームページ, ウェブサイト, 公式サイト
  hours: 営業時間, 開館時間
  fee: 料金, 入場料, 値段
  cards: クレジット
  cash: 現金
  dogs: 犬, ペット
  children: 子供, 子ども, こども, 小学生
  smoking: 喫煙, (タバコ|たばこ)
  nothing: 屋外, 外で, 屋内, 室内, 無料, タダ, チェーン[店], 個人経営, 個人店, スロープ, ペットボトル, キャッシュレス
senses:
  - {need: amenity/charging_station, words: "充電器, 充電", beside: "電気自動車, EV, テスラ", unless: "スマホ, 携帯"}
  - {need: amenity/bicycle_rental, words: "駅, ステーション, ポート", beside: "シティバイク, シェアサイクル, レンタサイクル"}
cues:
  there: そこから, そこの(近く|周辺|そば), その(近く|辺|周辺|あたり|付近), 着いたら, 着いてから, 到着(後|したら), 目的地の(近く|周辺|そば)
  then: その(あと|後|時間|頃|ころ|時), それから, 終わったら, 終わった(後|あと)
  venue: 会場, ホール, 目的地
  now: 今すぐ, 今から, 今開い, 今やって
  near: の(近く|そば|周辺|隣|辺り|あたり|前), 周辺, 付近, から
  near_it: 近くに, 近くの, 周辺に, そばに, 付近に
  here: この(近く|辺|あたり), ここから, 現在地
  along: 途中, 道中, 道沿い, ルート(上|沿い)
  route: ルート, コース, 道順, を通って, 沿いを, 沿いに
  joined: で, の, がある, できる
  apart: と, や, も, それから, あと
  has: あり, ある, 売って, 食べられ, 飲め
  meant: のことです, じゃなくて, ではなくて, ではなく, のつもり
  what_about: はどう, では
  also: も, 今日
  where: どこ, 乗り場
  vehicle: "車, 自分の自転車"
  worth: 価値, おすすめ, 有名, 人気, 行くべき
  on_street: の, にある
  street: 街灯, 外灯, 歩道, 自転車道, 穴, 段差, 地下道, 階段, スロープ, ベンチ, ゴミ, 倒木, トイレ, 凍結, エレベーター, エスカレーター
  style: アールヌーボー, アール・ヌーヴォー, アールデコ, ゴシック, バロック, モダニズム
  available: 空き状況, 在庫, 空車
  withdraw: 報告[を|は](取り消|削除|キャンセル|撤回)
  what_sort: どんな
  aside: ちなみに
