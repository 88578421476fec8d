# Fictional residents book a bulky-waste collection. Written and labelled by a model. Play with --form bulky-waste.

- id: bw7-ja-001
  tags: [plain, relative-date]
  lang: ja
  now: "2027-02-16T20:41:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "子どもが大きくなったのでベビーベッドを手放そうと思ってます"
  told: [item_description]
  answers:
    name: ["柏木菜摘といいます"]
    address: ["東京都府中市若松町8-41-3"]
    phone: ["090-5550-7101になります"]
    item_description: ["木のベビーベッド、たたんであります"]
    quantity: ["うちにあるのは1台です"]
    preferred_date: ["来週の木曜だと都合いいです"]
    time_slot: ["保育園の送りのあとなので午前で"]
    pickup_location: ["カーポートの下に置いときます"]
  expect:
    name: "柏木菜摘"
    address: {contains: "若松町8-41-3"}
    phone: "+819055507101"
    item_description: {contains: "ベビーベッド"}
    quantity: 1
    preferred_date: "2027-02-25"
    time_slot: morning
    pickup_location: {contains: "カーポート"}

- id: bw7-ja-002
  tags: [plain]
  lang: ja
  now: "2027-05-11T09:05:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "はじめて利用します。大型ごみの予約はこちらでよろしいでしょうか"
    - "予約をお願いします"
  told: []
  answers:
    name: ["氏名　五十嵐　昭夫"]
    address: ["札幌市豊平区月寒東七条２２丁目４－１８"]
    phone: ["０１１－５５５－７１０２"]
    item_description: ["スキー板です。"]
    quantity: ["二組です。"]
    preferred_date: ["五月二十日（木）"]
    time_slot: ["午前を希望。"]
    pickup_location: ["物置の手前。"]
  expect:
    name: "五十嵐昭夫"
    address: {contains: "月寒東七条22丁目4-18"}
    phone: "+81115557102"
    item_description: {contains: "スキー"}
    quantity: 2
    preferred_date: "2027-05-20"
    time_slot: morning
    pickup_location: {contains: "物置"}

- id: bw7-ja-003
  tags: [plain, relative-date]
  lang: ja
  now: "2027-07-06T23:52:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "キャスター取れたスーツケース捨てたいんやけど"
  told: [item_description]
  answers:
    name: ["辻本あかりです〜"]
    address: ["堺市北区長曽根町4091-7 ルミエール307"]
    phone: ["080 5550 7103"]
    item_description: ["でかいスーツケース"]
    quantity: ["いっこ"]
    preferred_date: ["しあさってでいける？"]
    time_slot: ["昼からで頼みます"]
    pickup_location: ["1階の郵便受けの横らへん"]
  expect:
    name: "辻本あかり"
    address: {contains: "長曽根町4091-7"}
    phone: "+818055507103"
    item_description: {contains: "スーツケース"}
    quantity: 1
    preferred_date: "2027-07-09"
    time_slot: afternoon
    pickup_location: {contains: "郵便受け"}

- id: bw7-ja-004
  tags: [plain]
  lang: ja
  now: "2027-10-07T12:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "衣装ケース5個、回収予約"
  told: [item_description, quantity]
  answers:
    name: ["宇佐美蓮"]
    address: ["静岡市駿河区曲金11-3-26"]
    phone: ["07055507104"]
    item_description: ["プラの衣装ケース"]
    quantity: ["5"]
    preferred_date: ["10/16"]
    time_slot: ["PM"]
    pickup_location: ["門扉の内側"]
  expect:
    name: "宇佐美蓮"
    address: {contains: "曲金11-3-26"}
    phone: "+817055507104"
    item_description: {contains: "衣装ケース"}
    quantity: 5
    preferred_date: "2027-10-16"
    time_slot: afternoon
    pickup_location: {contains: "門扉"}

- id: bw7-ja-005
  tags: [plain, relative-date]
  lang: ja
  now: "2027-08-27T15:10:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "お世話になります。実家の片付けで鏡台が出てきまして、収集していただきたくご連絡しました。"
  told: [item_description]
  answers:
    name: ["申込者は長谷部由紀子です。"]
    address: ["〒380-0803 長野市三輪14丁目2番9号"]
    phone: ["日中は携帯がつながります。090-5550-7105です。"]
    item_description: ["三面鏡つきの鏡台です。"]
    quantity: ["1点だけになります。"]
    preferred_date: ["来月の2日でお願いできますか。"]
    time_slot: ["遠方から向かうので午後にしてください。"]
    pickup_location: ["ブロック塀の前に運んでおきます。"]
  expect:
    name: "長谷部由紀子"
    address: {contains: "三輪14丁目2番9号"}
    phone: "+819055507105"
    item_description: {contains: "鏡台"}
    quantity: 1
    preferred_date: "2027-09-02"
    time_slot: afternoon
    pickup_location: {contains: "ブロック塀"}

- id: bw7-ja-006
  tags: [correction, correction-at-review]
  lang: ja
  now: "2027-03-18T19:02:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "食器棚の処分を申し込みます"
  told: [item_description]
  answers:
    name: ["日下部徹です"]
    address: ["仙台市太白区長町南9-17-2"]
    phone: ["022-555-7106"]
    item_description: ["高さ180くらいの食器棚"]
    quantity: ["1つでお願いします"]
    preferred_date: ["3月26日で"]
    time_slot: ["午前中にお願いしたいです"]
    pickup_location: ["駐車スペースの端"]
  at_review:
    - "その日は家にいないので、連絡先を携帯の090-5550-7166にしてもらえますか"
  expect:
    name: "日下部徹"
    address: {contains: "長町南9-17-2"}
    phone: "+819055507166"
    item_description: {contains: "食器棚"}
    quantity: 1
    preferred_date: "2027-03-26"
    time_slot: morning
    pickup_location: {contains: "駐車スペース"}

- id: bw7-ja-007
  tags: [correction, correction-at-review]
  lang: ja
  now: "2027-06-14T08:12:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "壊れた電子レンジって出せますよね、予約したいです"
  told: [item_description]
  answers:
    name: ["朴美咲"]
    address: ["神戸市灘区篠原南町9-6-14 六甲テラス204"]
    phone: ["080-5550-7107です！"]
    item_description: ["電子レンジです！"]
    quantity: ["1台！"]
    preferred_date: ["6月22日がいいです"]
    time_slot: ["午後で〜"]
    pickup_location: ["マンションの階段下"]
  at_review:
    - "あ、部屋番号逆でした💦 住所は神戸市灘区篠原南町9-6-14 六甲テラス402です"
  expect:
    name: "朴美咲"
    address: {contains: "六甲テラス402"}
    phone: "+818055507107"
    item_description: {contains: "電子レンジ"}
    quantity: 1
    preferred_date: "2027-06-22"
    time_slot: afternoon
    pickup_location: {contains: "階段下"}

- id: bw7-ja-008
  tags: [correction, correction-at-review]
  lang: ja
  now: "2027-09-14T13:33:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "物干し竿を2本持っていってほしい"
  told: [item_description, quantity]
  answers:
    name: ["名前は角田正志"]
    address: ["岡山市中区浜6-22-8"]
    phone: ["086-555-7108だよ"]
    item_description: ["ステンレスの物干し竿"]
    quantity: ["2本だね"]
    preferred_date: ["9月24日にして"]
    time_slot: ["午前のうちがいい"]
    pickup_location: ["裏口のそば"]
  at_review:
    - "裏は道が狭くて車が入れないな。出す場所は表の門のところに変更で"
  expect:
    name: "角田正志"
    address: {contains: "浜6-22-8"}
    phone: "+81865557108"
    item_description: {contains: "物干し竿"}
    quantity: 2
    preferred_date: "2027-09-24"
    time_slot: morning
    pickup_location: {contains: "表の門"}

- id: bw7-ja-009
  tags: [side-question, lookup, fee, relative-date]
  lang: ja
  now: "2027-04-13T21:18:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "息子が乗らなくなった自転車を出したいです"
    - {say: "手数料って何円くらいですか?", status: ANSWER, lookup: estimate_fee}
  told: [item_description]
  answers:
    name: ["瀬戸口真理です"]
    address: ["鹿児島市荒田5-38-12"]
    phone: ["099-555-7109"]
    item_description: ["26インチの自転車です"]
    quantity: ["1台ですね"]
    preferred_date: ["今週の土曜にできたら"]
    time_slot: ["部活の送迎があるので午後で"]
    pickup_location: ["ガレージのシャッター前"]
  expect:
    name: "瀬戸口真理"
    address: {contains: "荒田5-38-12"}
    phone: "+81995557109"
    item_description: {contains: "自転車"}
    quantity: 1
    preferred_date: "2027-04-17"
    time_slot: afternoon
    pickup_location: {contains: "シャッター"}

- id: bw7-ja-010
  tags: [side-question, lookup]
  lang: ja
  now: "2027-11-02T10:47:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "カラーボックスを処分したくて連絡しました"
  told: [item_description]
  answers:
    name: ["米倉翔太っていいます"]
    address:
      - {say: "日曜って収集来てくれたりします？", status: ANSWER, lookup: check_collectible}
      - "了解です、住所は松戸市新松戸12-204 パレス新松戸101"
    phone: ["080-5550-7110"]
    item_description: ["3段のカラーボックス"]
    quantity: ["みっつ"]
    preferred_date: ["11月13日の土曜で"]
    time_slot: ["午前でOKです"]
    pickup_location: ["アパートのフェンス沿い"]
  expect:
    name: "米倉翔太"
    address: {contains: "新松戸12-204"}
    phone: "+818055507110"
    item_description: {contains: "カラーボックス"}
    quantity: 3
    preferred_date: "2027-11-13"
    time_slot: morning
    pickup_location: {contains: "フェンス"}

- id: bw7-ja-011
  tags: [side-question, lookup, fee]
  lang: ja
  now: "2027-01-19T14:25:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "マットレス2枚の収集を予約させてください"
  told: [item_description, quantity]
  answers:
    name: ["轟木美和"]
    address: ["熊本市東区健軍8-15-31"]
    phone: ["096-555-7111です"]
    item_description: ["シングルのマットレス"]
    quantity: ["2枚になります"]
    preferred_date: ["1月28日を考えています"]
    time_slot:
      - {say: "その前に、2枚で合計おいくらか教えてください", status: ANSWER, lookup: estimate_fee}
      - "わかりました。午後でお願いします"
    pickup_location: ["玄関ポーチの脇"]
  expect:
    name: "轟木美和"
    address: {contains: "健軍8-15-31"}
    phone: "+81965557111"
    item_description: {contains: "マットレス"}
    quantity: 2
    preferred_date: "2027-01-28"
    time_slot: afternoon
    pickup_location: {contains: "ポーチ"}

- id: bw7-ja-012
  tags: [side-question, lookup, year-end]
  lang: ja
  now: "2027-12-14T17:55:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "年内にじゅうたんを片付けたいのですが"
  told: [item_description]
  answers:
    name: ["神宮寺和江でございます"]
    address: ["京都市左京区下鴨梅ノ木町218"]
    phone:
      - {say: "大晦日でも取りに来ていただけるものですか？", status: ANSWER, lookup: check_collectible}
      - "そうですか。電話は075-555-7112です"
    item_description: ["八畳のじゅうたんです"]
    quantity: ["一枚きりです"]
    preferred_date: ["12月27日にいたします"]
    time_slot: ["お昼までにお願いします"]
    pickup_location: ["格子戸の前"]
  expect:
    name: "神宮寺和江"
    address: {contains: "下鴨梅ノ木町218"}
    phone: "+81755557112"
    item_description: {contains: "じゅうたん"}
    quantity: 1
    preferred_date: "2027-12-27"
    time_slot: morning
    pickup_location: {contains: "格子戸"}

- id: bw7-ja-013
  tags: [side-question, lookup, fee]
  lang: ja
  now: "2027-08-04T07:48:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - {say: "たんす捨てるのって有料？いくら？", status: ANSWER, lookup: estimate_fee}
    - "じゃあそのたんすの回収申し込みます"
  told: [item_description]
  answers:
    name: ["我那覇大地"]
    address: ["那覇市首里石嶺町7-311-2"]
    phone: ["090-5550-7113"]
    item_description: ["5段の整理たんす"]
    quantity: ["1個だけ"]
    preferred_date: ["8月12日"]
    time_slot: ["暑くなる前、朝がいい"]
    pickup_location: ["アパート下の駐車場入口"]
  expect:
    name: "我那覇大地"
    address: {contains: "首里石嶺町7-311-2"}
    phone: "+819055507113"
    item_description: {contains: "たんす"}
    quantity: 1
    preferred_date: "2027-08-12"
    time_slot: morning
    pickup_location: {contains: "駐車場"}

- id: bw7-ja-014
  tags: [all-in-one, relative-date]
  lang: ja
  now: "2027-05-24T12:36:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "座椅子2つの回収をお願いします。希望は来週火曜の午後、置き場所は団地の集会所前です。名前は三田村恵、住所は東京都多摩市落合8-2-14-503、連絡先は042-555-7114です。"
  told: [name, address, phone, item_description, quantity, preferred_date, time_slot, pickup_location]
  answers:
    name: ["三田村恵です"]
    address: ["多摩市落合8-2-14-503"]
    phone: ["042-555-7114"]
    item_description: ["座椅子です"]
    quantity: ["2つです"]
    preferred_date: ["来週火曜です"]
    time_slot: ["午後です"]
    pickup_location: ["団地の集会所前"]
  expect:
    name: "三田村恵"
    address: {contains: "落合8-2-14-503"}
    phone: "+81425557114"
    item_description: {contains: "座椅子"}
    quantity: 2
    preferred_date: "2027-06-01"
    time_slot: afternoon
    pickup_location: {contains: "集会所"}

- id: bw7-ja-015
  tags: [all-in-one]
  lang: ja
  now: "2027-02-03T11:11:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "氏名：鵜飼慎一\n住所：岐阜市長良福光3120-6\n電話：058-555-7115\n品目：ゴルフバッグ\n数量：1\n希望日：2月12日\n時間帯：午前\n排出場所：自宅ガレージ前"
  told: [name, address, phone, item_description, quantity, preferred_date, time_slot, pickup_location]
  answers:
    name: ["鵜飼慎一"]
    address: ["岐阜市長良福光3120-6"]
    phone: ["058-555-7115"]
    item_description: ["ゴルフバッグ"]
    quantity: ["1"]
    preferred_date: ["2月12日"]
    time_slot: ["午前"]
    pickup_location: ["自宅ガレージ前"]
  expect:
    name: "鵜飼慎一"
    address: {contains: "長良福光3120-6"}
    phone: "+81585557115"
    item_description: {contains: "ゴルフバッグ"}
    quantity: 1
    preferred_date: "2027-02-12"
    time_slot: morning
    pickup_location: {contains: "ガレージ"}

- id: bw7-ja-016
  tags: [all-in-one]
  lang: ja
  now: "2027-09-27T22:04:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "夜分にすみません、広島市南区宇品西9-4-27の森脇千尋と申します。扇風機が3台あって、10月5日の午前中に玄関の外へ出しておくので取りに来ていただけますか。何かあれば080-5550-7116までお願いします"
  told: [name, address, phone, item_description, quantity, preferred_date, time_slot, pickup_location]
  answers:
    name: ["森脇千尋と申します"]
    address: ["広島市南区宇品西9-4-27です"]
    phone: ["080-5550-7116までお願いします"]
    item_description: ["扇風機です"]
    quantity: ["3台です"]
    preferred_date: ["10月5日です"]
    time_slot: ["午前中です"]
    pickup_location: ["玄関の外です"]
  expect:
    name: "森脇千尋"
    address: {contains: "宇品西9-4-27"}
    phone: "+818055507116"
    item_description: {contains: "扇風機"}
    quantity: 3
    preferred_date: "2027-10-05"
    time_slot: morning
    pickup_location: {contains: "玄関"}

- id: bw7-ja-017
  tags: [side-question, lookup, correction, correction-midway]
  lang: ja
  now: "2027-04-20T16:09:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "テレビ台を1台お願いします"
    - {say: "5月3日は祝日ですけど収集はありますか", status: ANSWER, lookup: check_collectible}
  told: [item_description, quantity]
  answers:
    name: ["斉藤浩平です"]
    address:
      - "すいません、サイトウの字が違ってました。齋藤浩平が正しいです"
      - "新潟市中央区女池11-8-3"
    phone: ["025-555-7117"]
    item_description: ["ガラス扉のテレビ台"]
    quantity: ["1台のみです"]
    preferred_date: ["4月28日にしときます"]
    time_slot: ["午後だと助かる"]
    pickup_location: ["風除室の前"]
  expect:
    name: "齋藤浩平"
    address: {contains: "女池11-8-3"}
    phone: "+81255557117"
    item_description: {contains: "テレビ台"}
    quantity: 1
    preferred_date: "2027-04-28"
    time_slot: afternoon
    pickup_location: {contains: "風除室"}

- id: bw7-ja-018
  tags: [correction, correction-midway]
  lang: ja
  now: "2027-10-19T18:44:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "掛け布団を2枚出したいです"
  told: [item_description, quantity]
  answers:
    name: ["仲村渠ゆい"]
    address: ["町田市成瀬台7-29-16"]
    phone: ["070-5550-7118"]
    item_description: ["羽毛の掛け布団"]
    quantity: ["2枚です"]
    preferred_date:
      - "押し入れにもう1枚あったので、全部で3枚にしてください"
      - "日にちは10月27日で"
    time_slot: ["午前希望です"]
    pickup_location: ["ポストの下にまとめて置きます"]
  expect:
    name: "仲村渠ゆい"
    address: {contains: "成瀬台7-29-16"}
    phone: "+817055507118"
    item_description: {contains: "布団"}
    quantity: 3
    preferred_date: "2027-10-27"
    time_slot: morning
    pickup_location: {contains: "ポスト"}

- id: bw7-ja-019
  tags: [refused-date, relative-date]
  lang: ja
  now: "2027-06-12T10:26:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "ローテーブルの回収たのみたいです"
  told: [item_description]
  answers:
    name: ["堀之内陸"]
    address: ["宇都宮市陽東12-5-7 コーポ陽光202"]
    phone: ["090-5550-7119"]
    item_description: ["折りたたみのローテーブル"]
    quantity: ["1っす"]
    preferred_date:
      - "明日で"
      - "まじか、じゃあ来週の火曜"
    time_slot: ["午後なら何時でも"]
    pickup_location: ["アパートの外階段の横"]
  expect:
    name: "堀之内陸"
    address: {contains: "陽東12-5-7"}
    phone: "+819055507119"
    item_description: {contains: "ローテーブル"}
    quantity: 1
    preferred_date: "2027-06-15"
    time_slot: afternoon
    pickup_location: {contains: "外階段"}

- id: bw7-ja-020
  tags: [refused-date]
  lang: ja
  now: "2027-07-15T09:58:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "使わなくなったミシンを引き取っていただきたいです。"
  told: [item_description]
  answers:
    name: ["漆原トミ子です。"]
    address: ["金沢市泉野町9丁目16-4です。"]
    phone: ["076-555-7120です。"]
    item_description: ["足踏み式のミシンです。"]
    quantity: ["一台ございます。"]
    preferred_date:
      - "2027年7月9日でお願いします。"
      - "打ち間違えました。7月29日です。"
    time_slot: ["午前中にお願いいたします。"]
    pickup_location: ["軒下に出しておきます。"]
  expect:
    name: "漆原トミ子"
    address: {contains: "泉野町9丁目16-4"}
    phone: "+81765557120"
    item_description: {contains: "ミシン"}
    quantity: 1
    preferred_date: "2027-07-29"
    time_slot: morning
    pickup_location: {contains: "軒下"}

- id: bw7-ja-021
  tags: [refused-date, year-end]
  lang: ja
  now: "2027-12-24T21:30:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "ゲーミングチェアを買い替えたので古いほうを捨てたい"
  told: [item_description]
  answers:
    name: ["八重樫悠人"]
    address: ["盛岡市本宮10-7-33"]
    phone: ["080-5550-7121"]
    item_description: ["ゲーミングチェア"]
    quantity: ["1脚"]
    preferred_date:
      - "1月1日って書いたら通ります？1月1日希望で"
      - "ですよね。1月6日で"
    time_slot: ["起きられないので午後"]
    pickup_location: ["建物の北側のごみステーション"]
  expect:
    name: "八重樫悠人"
    address: {contains: "本宮10-7-33"}
    phone: "+818055507121"
    item_description: {contains: "チェア"}
    quantity: 1
    preferred_date: "2028-01-06"
    time_slot: afternoon
    pickup_location: {contains: "ごみステーション"}

- id: bw7-ja-022
  tags: [refused-date]
  lang: ja
  now: "2027-03-02T12:49:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "げた箱の収集を申し込みたいんですが"
  told: [item_description]
  answers:
    name: ["越智さやかです"]
    address: ["松山市道後今市21-9"]
    phone: ["089-555-7122"]
    item_description: ["木製のげた箱"]
    quantity: ["ひとつです"]
    preferred_date:
      - "仕事が休みの3/21でお願いします"
      - "日曜はだめなんですね、では3/27の土曜に"
    time_slot: ["午前の部で"]
    pickup_location: ["市道に面した生け垣の前"]
  expect:
    name: "越智さやか"
    address: {contains: "道後今市21-9"}
    phone: "+81895557122"
    item_description: {contains: "げた箱"}
    quantity: 1
    preferred_date: "2027-03-27"
    time_slot: morning
    pickup_location: {contains: "生け垣"}

- id: bw7-ja-023
  tags: [refused-date, year-end, relative-date]
  lang: ja
  now: "2027-12-21T08:35:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "ホットカーペットがつかなくなったので処分お願いします"
  told: [item_description]
  answers:
    name: ["葛西典子"]
    address: ["青森市浪打5-13-20"]
    phone: ["017-555-7123です"]
    item_description: ["2畳用のホットカーペット"]
    quantity: ["1枚です"]
    preferred_date:
      - "大みそかに来てほしいです"
      - "でしたら来週の月曜日で"
    time_slot: ["雪かきが終わってからの午後で"]
    pickup_location: ["灯油タンクの横"]
  expect:
    name: "葛西典子"
    address: {contains: "浪打5-13-20"}
    phone: "+81175557123"
    item_description: {contains: "カーペット"}
    quantity: 1
    preferred_date: "2027-12-27"
    time_slot: afternoon
    pickup_location: {contains: "灯油タンク"}

- id: bw7-ja-024
  tags: [invalid-then-valid]
  lang: ja
  now: "2027-05-18T19:27:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "ベビーカー回収してください"
  told: [item_description]
  answers:
    name: ["久保田莉央です"]
    address: ["吹田市千里山西9-44-5"]
    phone:
      - "090-5550"
      - "途中で送っちゃいました 090-5550-7124"
    item_description: ["B型のベビーカー"]
    quantity: ["1台でーす"]
    preferred_date: ["5月26日水曜"]
    time_slot: ["午前かな"]
    pickup_location: ["マンションの通用口の外"]
  expect:
    name: "久保田莉央"
    address: {contains: "千里山西9-44-5"}
    phone: "+819055507124"
    item_description: {contains: "ベビーカー"}
    quantity: 1
    preferred_date: "2027-05-26"
    time_slot: morning
    pickup_location: {contains: "通用口"}

- id: bw7-ja-025
  tags: [invalid-then-valid, relative-date]
  lang: ja
  now: "2027-11-09T14:02:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "店で使っていたのではなく自宅の丸椅子なんですが、処分したいです"
  told: [item_description]
  answers:
    name: ["樋渡修です"]
    address: ["佐賀市神野東7-3-41"]
    phone: ["0952-55-7125"]
    item_description: ["丸椅子です"]
    quantity:
      - "0"
      - "押し間違いです、6脚"
    preferred_date: ["再来週の月曜日"]
    time_slot: ["昼過ぎにお願い"]
    pickup_location: ["自宅前の電柱のそば"]
  expect:
    name: "樋渡修"
    address: {contains: "神野東7-3-41"}
    phone: "+81952557125"
    item_description: {contains: "椅子"}
    quantity: 6
    preferred_date: "2027-11-22"
    time_slot: afternoon
    pickup_location: {contains: "電柱"}

- id: bw7-ja-026
  tags: [invalid-then-valid]
  lang: ja
  now: "2027-02-09T10:15:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "姿見を粗大ごみに出します"
  told: [item_description]
  answers:
    name: ["綿貫佳代"]
    address: ["前橋市南町8-52-6"]
    phone: ["027-555-7126"]
    item_description: ["スタンド式の姿見"]
    quantity: ["1点"]
    preferred_date:
      - "2月30日"
      - "2月にそんな日ないですね。2月26日で"
    time_slot: ["午前でよろしくです"]
    pickup_location: ["門柱の右側"]
  expect:
    name: "綿貫佳代"
    address: {contains: "南町8-52-6"}
    phone: "+81275557126"
    item_description: {contains: "姿見"}
    quantity: 1
    preferred_date: "2027-02-26"
    time_slot: morning
    pickup_location: {contains: "門柱"}

- id: bw7-ja-027
  tags: [correction, correction-twice]
  lang: ja
  now: "2027-08-17T20:20:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "スチールラック2台の回収希望です"
  told: [item_description, quantity]
  answers:
    name: ["林志豪です"]
    address: ["江東区東砂11-6-2 リバーコート909"]
    phone: ["070-5550-7127"]
    item_description: ["スチールラック"]
    quantity: ["2台あります"]
    preferred_date: ["8月25日"]
    time_slot: ["午前にします"]
    pickup_location: ["地下のごみ保管室"]
  at_review:
    - "25日は出張が入ったので8月28日に変更したいです"
    - "それと片方は友人がもらってくれることになったので、数は1台で"
  expect:
    name: "林志豪"
    address: {contains: "東砂11-6-2"}
    phone: "+817055507127"
    item_description: {contains: "ラック"}
    quantity: 1
    preferred_date: "2027-08-28"
    time_slot: morning
    pickup_location: {contains: "保管室"}

- id: bw7-ja-028
  tags: [correction, correction-twice]
  lang: ja
  now: "2027-01-12T13:40:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "ソファーベッドを出したいのですが手続きをお願いします"
  told: [item_description]
  answers:
    name: ["小鳥遊誠と言います"]
    address: ["奈良市学園南6-19-3"]
    phone: ["0742-55-7128"]
    item_description: ["ソファーベッドです"]
    quantity: ["1台でいいです"]
    preferred_date: ["1月20日でどうでしょう"]
    time_slot: ["午後にしておいてください"]
    pickup_location: ["家の前の石段の下"]
  at_review:
    - "やっぱり午前がいいです"
    - "電話番号も下2けたが逆でした。0742-55-7182です"
  expect:
    name: "小鳥遊誠"
    address: {contains: "学園南6-19-3"}
    phone: "+81742557182"
    item_description: {contains: "ソファーベッド"}
    quantity: 1
    preferred_date: "2027-01-20"
    time_slot: morning
    pickup_location: {contains: "石段"}

- id: bw7-ja-029
  tags: [several-fields, relative-date]
  lang: ja
  now: "2027-04-06T07:31:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "おはようございます、予約いいですか"
  told: []
  answers:
    name: ["桐生葵です。住所は藤沢市鵠沼海岸10-8-21です"]
    address: ["藤沢市鵠沼海岸10-8-21"]
    phone: ["080-5550-7129"]
    item_description: ["サーフボードが2枚です"]
    quantity: ["2枚"]
    preferred_date: ["今週金曜の午前中で"]
    time_slot: ["午前中"]
    pickup_location: ["ウッドデッキの前"]
  expect:
    name: "桐生葵"
    address: {contains: "鵠沼海岸10-8-21"}
    phone: "+818055507129"
    item_description: {contains: "サーフボード"}
    quantity: 2
    preferred_date: "2027-04-09"
    time_slot: morning
    pickup_location: {contains: "ウッドデッキ"}

- id: bw7-ja-030
  tags: [several-fields]
  lang: ja
  now: "2027-09-08T17:14:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "大きいごみの申込み"
  told: []
  answers:
    name: ["猪股健吾"]
    address: ["郡山市富田町字向山96-3、TEL 024-555-7130"]
    phone: ["024-555-7130"]
    item_description: ["石油ストーブ1台、灯油は抜いてあります"]
    quantity: ["1台"]
    preferred_date: ["9月17日"]
    time_slot: ["午後で。納屋の前に出しておきます"]
    pickup_location: ["納屋の前"]
  expect:
    name: "猪股健吾"
    address: {contains: "向山96-3"}
    phone: "+81245557130"
    item_description: {contains: "ストーブ"}
    quantity: 1
    preferred_date: "2027-09-17"
    time_slot: afternoon
    pickup_location: {contains: "納屋"}

- id: bw7-ja-031
  tags: [correction, invalid-correction]
  lang: ja
  now: "2027-06-22T11:52:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "二段ベッドを解体したので取りに来てほしいです"
  told: [item_description]
  answers:
    name: ["早乙女香織です"]
    address: ["つくば市春日7-23-10"]
    phone: ["029-555-7131"]
    item_description: ["解体済みの二段ベッド"]
    quantity: ["1台分です"]
    preferred_date: ["7月1日にお願いします"]
    time_slot: ["午前が希望です"]
    pickup_location: ["庭の入口のところ"]
  at_review:
    - "夫がいる日のほうがいいので、7月4日にずらせますか"
  expect:
    name: "早乙女香織"
    address: {contains: "春日7-23-10"}
    phone: "+81295557131"
    item_description: {contains: "ベッド"}
    quantity: 1
    preferred_date: "2027-07-01"
    time_slot: morning
    pickup_location: {contains: "庭の入口"}

- id: bw7-ja-032
  tags: [correction, invalid-correction]
  lang: ja
  now: "2027-10-25T15:37:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "健康器具のエアロバイク、処分お願いできますか"
  told: [item_description]
  answers:
    name: ["土井垣稔"]
    address: ["高松市木太町6204-8"]
    phone: ["087-555-7132"]
    item_description: ["エアロバイク"]
    quantity: ["一台"]
    preferred_date: ["11月4日"]
    time_slot: ["午後からで"]
    pickup_location: ["車庫の脇"]
  at_review:
    - "電話番号を090-555に変えてください"
  expect:
    name: "土井垣稔"
    address: {contains: "木太町6204-8"}
    phone: "+81875557132"
    item_description: {contains: "エアロバイク"}
    quantity: 1
    preferred_date: "2027-11-04"
    time_slot: afternoon
    pickup_location: {contains: "車庫"}

- id: bw7-ja-033
  tags: [different-field, question-and-value, fee]
  lang: ja
  now: "2027-03-08T21:09:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "わたしは国にかえります。つくえ を すてたい"
  told: [item_description]
  answers:
    name:
      - "じゅうしょは 浜松市中央区高丘西8-12-5 です"
      - "グエン・ティ・ラン です"
    address: ["浜松市中央区高丘西8-12-5"]
    phone: ["080-5550-7133"]
    item_description: ["べんきょうの つくえ"]
    quantity:
      - {say: "1こ です。ねだんは いくらですか", status: ANSWER, lookup: estimate_fee}
    preferred_date: ["3がつ17にち"]
    time_slot: ["ごご おねがいします"]
    pickup_location: ["りょうの げんかんの まえ"]
  expect:
    name: "グエン・ティ・ラン"
    address: {contains: "高丘西8-12-5"}
    phone: "+818055507133"
    item_description: {contains: "つくえ"}
    quantity: 1
    preferred_date: "2027-03-17"
    time_slot: afternoon
    pickup_location: {contains: "げんかん"}

- id: bw7-ja-034
  tags: [different-field, question-and-value, fee]
  lang: ja
  now: "2027-11-18T12:08:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "本棚を手放したいです"
  told: [item_description]
  answers:
    name: ["蓮見亮介です"]
    address:
      - "先に日にちだけ、11月27日でお願いします"
      - "川口市芝中田5-31-7"
    phone:
      - {say: "048-555-7134です。ところで処理券は何円分いりますか？", status: ANSWER, lookup: estimate_fee}
    item_description: ["幅90センチの本棚"]
    quantity: ["1つです"]
    preferred_date: ["11月27日"]
    time_slot: ["午前でお願いしたいです"]
    pickup_location: ["自転車置き場の手前"]
  expect:
    name: "蓮見亮介"
    address: {contains: "芝中田5-31-7"}
    phone: "+81485557134"
    item_description: {contains: "本棚"}
    quantity: 1
    preferred_date: "2027-11-27"
    time_slot: morning
    pickup_location: {contains: "自転車置き場"}

- id: bw7-ja-035
  tags: [side-question, lookup]
  lang: ja
  now: "2027-07-26T16:46:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "掃除機がこわれたので出したいです"
  told: [item_description]
  answers:
    name: ["和久井千春です"]
    address: ["大津市膳所6-14-22"]
    phone: ["077-555-7135"]
    item_description: ["キャニスター型の掃除機"]
    quantity: ["1台だけなんですが"]
    preferred_date:
      - {say: "土曜日も回収はしてるんでしょうか？", status: ANSWER, lookup: check_collectible}
      - "では8月7日でお願いします"
    time_slot: ["できれば午前で"]
    pickup_location: ["町内のごみ集積場"]
  expect:
    name: "和久井千春"
    address: {contains: "膳所6-14-22"}
    phone: "+81775557135"
    item_description: {contains: "掃除機"}
    quantity: 1
    preferred_date: "2027-08-07"
    time_slot: morning
    pickup_location: {contains: "集積場"}

- id: bw7-en-001
  tags: [plain]
  lang: en
  now: "2027-04-12T18:22:00+01:00"
  timezone: Europe/London
  opening:
    - "Evening. Got a chest of drawers that's falling to bits, can I book it in?"
  told: [item_description]
  answers:
    name: ["Gareth Pugh-Adeyemi"]
    address: ["63 Cobnut Terrace, Leeds LS6 9QZ"]
    phone: ["0113 496 0731"]
    item_description: ["chest of drawers, chipboard"]
    quantity: ["only 1"]
    preferred_date: ["Wed 21st April"]
    time_slot: ["afternoon suits me"]
    pickup_location: ["back yard, next to the wheelie bins"]
  expect:
    name: "Gareth Pugh-Adeyemi"
    address: {contains: "63 Cobnut Terrace"}
    phone: "+441134960731"
    item_description: {contains: "drawers"}
    quantity: 1
    preferred_date: "2027-04-21"
    time_slot: afternoon
    pickup_location: {contains: "back yard"}

- id: bw7-en-002
  tags: [plain, relative-date]
  lang: en
  now: "2027-09-21T22:13:00-05:00"
  timezone: America/Chicago
  opening:
    - "hey can u guys come get my treadmill"
  told: [item_description]
  answers:
    name: ["deshawn pruitt"]
    address: ["5127 n tamarack ct, chicago il 60640"]
    phone: ["7735550147"]
    item_description: ["treadmill, doesnt turn on"]
    quantity: ["one lol"]
    preferred_date: ["friday of next week"]
    time_slot: ["am pls"]
    pickup_location: ["by the side gate"]
  expect:
    name: "DeShawn Pruitt"
    address: {contains: "5127 n tamarack"}
    phone: "+17735550147"
    item_description: {contains: "treadmill"}
    quantity: 1
    preferred_date: "2027-10-01"
    time_slot: morning
    pickup_location: {contains: "side gate"}

- id: bw7-en-003
  tags: [plain]
  lang: en
  now: "2027-02-22T09:44:00+11:00"
  timezone: Australia/Melbourne
  opening:
    - "Good morning. My daughter tells me I can arrange a large item collection here."
  told: []
  answers:
    name: ["This is Noreen Tuckwell."]
    address: ["18 Bellbird Parade, Coburg VIC 3058"]
    phone: ["The landline is 03 5550 7138."]
    item_description: ["Armchairs, rather worn."]
    quantity: ["There are three."]
    preferred_date: ["The 4th of March, if that's convenient."]
    time_slot: ["The morning would be lovely, thank you."]
    pickup_location: ["On the nature strip."]
  expect:
    name: "Noreen Tuckwell"
    address: {contains: "18 Bellbird Parade"}
    phone: "+61355507138"
    item_description: {contains: "armchair"}
    quantity: 3
    preferred_date: "2027-03-04"
    time_slot: morning
    pickup_location: {contains: "nature strip"}

- id: bw7-en-004
  tags: [all-in-one]
  lang: en
  now: "2027-06-07T13:05:00-04:00"
  timezone: America/Toronto
  opening:
    - "Booking for 4 dining chairs, Tuesday 15 June, morning. They'll be on the front porch at 91 Quillon Street, Toronto, ON M6H 2Z9. My name is Harpreet Dhaliwal and you can reach me on 416-555-0168. Thanks!"
  told: [name, address, phone, item_description, quantity, preferred_date, time_slot, pickup_location]
  answers:
    name: ["Harpreet Dhaliwal"]
    address: ["91 Quillon Street, Toronto"]
    phone: ["416-555-0168"]
    item_description: ["dining chairs"]
    quantity: ["4"]
    preferred_date: ["15 June"]
    time_slot: ["morning"]
    pickup_location: ["front porch"]
  expect:
    name: "Harpreet Dhaliwal"
    address: {contains: "91 Quillon Street"}
    phone: "+14165550168"
    item_description: {contains: "chair"}
    quantity: 4
    preferred_date: "2027-06-15"
    time_slot: morning
    pickup_location: {contains: "porch"}

- id: bw7-en-005
  tags: [all-in-one, relative-date]
  lang: en
  now: "2027-10-13T08:17:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "one futon to go tomorrow afternoon, I'll leave it by the bike shed. I'm Camille Duforet, 090-5550-7140, address is 8-21-6 Nishiogi-kita, Suginami-ku, Tokyo"
  told: [name, address, phone, item_description, quantity, preferred_date, time_slot, pickup_location]
  answers:
    name: ["Camille Duforet"]
    address: ["8-21-6 Nishiogi-kita, Suginami-ku"]
    phone: ["090-5550-7140"]
    item_description: ["a futon"]
    quantity: ["one"]
    preferred_date: ["tomorrow"]
    time_slot: ["afternoon"]
    pickup_location: ["by the bike shed"]
  expect:
    name: "Camille Duforet"
    address: {contains: "8-21-6 Nishiogi-kita"}
    phone: "+819055507140"
    item_description: {contains: "futon"}
    quantity: 1
    preferred_date: "2027-10-14"
    time_slot: afternoon
    pickup_location: {contains: "bike shed"}

- id: bw7-en-006
  tags: [refused-date, relative-date]
  lang: en
  now: "2027-05-14T17:38:00+01:00"
  timezone: Europe/London
  opening:
    - "We've replaced our dining table and the old one needs collecting"
  told: [item_description]
  answers:
    name: ["Morag Fairweather"]
    address: ["Flat 2/1, 40 Kelpie Street, Glasgow G41 8ZX"]
    phone: ["0141 496 0552"]
    item_description: ["oak dining table"]
    quantity: ["a single table"]
    preferred_date:
      - "day after tomorrow"
      - "Fair enough. Make it Thursday next week"
    time_slot: ["After lunch, please"]
    pickup_location: ["On the pavement outside the close"]
  expect:
    name: "Morag Fairweather"
    address: {contains: "40 Kelpie Street"}
    phone: "+441414960552"
    item_description: {contains: "table"}
    quantity: 1
    preferred_date: "2027-05-20"
    time_slot: afternoon
    pickup_location: {contains: "pavement"}

- id: bw7-en-007
  tags: [refused-date, year-end]
  lang: en
  now: "2027-12-16T19:50:00-05:00"
  timezone: America/New_York
  opening:
    - "Looking to schedule a pickup for a recliner"
  told: [item_description]
  answers:
    name: ["It's Lorraine Szymanski"]
    address: ["734 Pinecone Ridge Dr, Albany, NY 12205"]
    phone: ["518.555.0183"]
    item_description: ["leather recliner"]
    quantity: ["just 1"]
    preferred_date:
      - "Dec 31"
      - "Shoot. Let's do Jan 4 instead"
    time_slot: ["first thing in the morning"]
    pickup_location: ["bottom of the driveway by the mailbox"]
  expect:
    name: "Lorraine Szymanski"
    address: {contains: "734 Pinecone Ridge"}
    phone: "+15185550183"
    item_description: {contains: "recliner"}
    quantity: 1
    preferred_date: "2028-01-04"
    time_slot: morning
    pickup_location: {contains: "driveway"}

- id: bw7-en-008
  tags: [side-question, lookup, fee]
  lang: en
  now: "2027-08-10T12:29:00-07:00"
  timezone: America/Los_Angeles
  opening:
    - "Two mattresses need to go before our lease is up"
  told: [item_description, quantity]
  answers:
    name: ["Mateo Quispe"]
    address:
      - {say: "wait, what do you charge for these?", status: ANSWER, lookup: estimate_fee}
      - "ok. 1608 Larch Hollow Way, Unit 7, Seattle, WA 98118"
    phone: ["cell is (206) 555-0174"]
    item_description: ["twin mattresses"]
    quantity: ["2 total"]
    preferred_date: ["Aug 19"]
    time_slot: ["sometime in the afternoon"]
    pickup_location: ["next to the dumpster enclosure"]
  expect:
    name: "Mateo Quispe"
    address: {contains: "1608 Larch Hollow"}
    phone: "+12065550174"
    item_description: {contains: "mattress"}
    quantity: 2
    preferred_date: "2027-08-19"
    time_slot: afternoon
    pickup_location: {contains: "dumpster"}

- id: bw7-en-009
  tags: [side-question, lookup]
  lang: en
  now: "2027-03-23T10:33:00+09:00"
  timezone: Asia/Tokyo
  opening:
    - "I want to dispose a bookshelf"
    - {say: "Is there any pickup on Sundays? I work all other days", status: ANSWER, lookup: check_collectible}
  told: [item_description]
  answers:
    name: ["Rizwan Chowdhury"]
    address: ["Room 506, 7-18-3 Hakozaki, Higashi-ku, Fukuoka"]
    phone: ["+81 70 5550 7144"]
    item_description: ["Tall wooden bookshelf"]
    quantity: ["1 piece"]
    preferred_date: ["Then Saturday, April 3"]
    time_slot: ["Morning, before I leave for my shift"]
    pickup_location: ["In front of the building entrance"]
  expect:
    name: "Rizwan Chowdhury"
    address: {contains: "7-18-3 Hakozaki"}
    phone: "+817055507144"
    item_description: {contains: "bookshelf"}
    quantity: 1
    preferred_date: "2027-04-03"
    time_slot: morning
    pickup_location: {contains: "entrance"}

- id: bw7-en-010
  tags: [correction, correction-at-review, lookup]
  lang: en
  now: "2027-11-08T14:56:00+00:00"
  timezone: Europe/London
  opening:
    - "Could you take away a filing cabinet?"
  told: [item_description]
  answers:
    name: ["Katherine Osei"]
    address: ["27 Tanners Wharf, Bristol BS3 7ZQ"]
    phone: ["0117 496 0918"]
    item_description: ["metal filing cabinet"]
    quantity:
      - {say: "Are your crews out on 20 November?", status: ANSWER, lookup: check_collectible}
      - "Right. One cabinet"
    preferred_date: ["18 November"]
    time_slot: ["Morning's fine"]
    pickup_location: ["Just inside the front gate"]
  at_review:
    - "Autocorrect got my name, it's Kathryn Osei"
  expect:
    name: "Kathryn Osei"
    address: {contains: "27 Tanners Wharf"}
    phone: "+441174960918"
    item_description: {contains: "cabinet"}
    quantity: 1
    preferred_date: "2027-11-18"
    time_slot: morning
    pickup_location: {contains: "front gate"}

- id: bw7-en-011
  tags: [correction, correction-at-review]
  lang: en
  now: "2027-07-19T07:55:00+10:00"
  timezone: Australia/Brisbane
  opening:
    - "got 2 old bikes rusting away, keen to get them gone"
  told: [item_description, quantity]
  answers:
    name: ["Bec Papadakis"]
    address: ["3/52 Currawong Rd, Annerley QLD 4103"]
    phone: ["0491 570 737"]
    item_description: ["kids bikes"]
    quantity: ["2"]
    preferred_date: ["27 July"]
    time_slot: ["arvo, after 1"]
    pickup_location: ["under the carport"]
  at_review:
    - "oops im away on the 27th, can we do 29 July"
  expect:
    name: "Bec Papadakis"
    address: {contains: "52 Currawong"}
    phone: "+61491570737"
    item_description: {contains: "bike"}
    quantity: 2
    preferred_date: "2027-07-29"
    time_slot: afternoon
    pickup_location: {contains: "carport"}

- id: bw7-en-012
  tags: [invalid-then-valid]
  lang: en
  now: "2027-01-25T11:19:00-07:00"
  timezone: America/Denver
  opening:
    - "I NEED A DRESSER HAULED OFF"
  told: [item_description]
  answers:
    name: ["WALTER BRANDVOLD"]
    address: ["920 EAST SAGEBRUSH LANE, DENVER CO 80220"]
    phone:
      - "555-01"
      - "HIT SEND TOO SOON. 303-555-0139"
    item_description: ["SIX DRAWER DRESSER"]
    quantity: ["ONE"]
    preferred_date: ["FEBRUARY 3"]
    time_slot: ["AFTERNOON"]
    pickup_location: ["IN FRONT OF THE GARAGE DOOR"]
  expect:
    name: "Walter Brandvold"
    address: {contains: "920 East Sagebrush"}
    phone: "+13035550139"
    item_description: {contains: "dresser"}
    quantity: 1
    preferred_date: "2027-02-03"
    time_slot: afternoon
    pickup_location: {contains: "garage"}

- id: bw7-en-013
  tags: [invalid-then-valid]
  lang: en
  now: "2027-09-02T16:12:00+01:00"
  timezone: Europe/London
  opening:
    - "Hi there, I've some rolled-up rugs to be collected"
  told: [item_description]
  answers:
    name: ["Siobhán Ní Cheallaigh"]
    address: ["11 Heron Quay, Belfast BT7 9ZY"]
    phone: ["028 9649 6274"]
    item_description: ["wool rugs"]
    quantity: ["a couple, so 2"]
    preferred_date:
      - "31 September"
      - "Ha, no such day. 30 September"
    time_slot: ["Morning would be grand"]
    pickup_location: ["Against the railings out front"]
  expect:
    name: "Siobhán Ní Cheallaigh"
    address: {contains: "11 Heron Quay"}
    phone: "+442896496274"
    item_description: {contains: "rug"}
    quantity: 2
    preferred_date: "2027-09-30"
    time_slot: morning
    pickup_location: {contains: "railings"}

- id: bw7-en-014
  tags: [several-fields]
  lang: en
  now: "2027-05-05T20:47:00-04:00"
  timezone: America/New_York
  opening:
    - "hi, need to set up a bulk pickup"
  told: []
  answers:
    name: ["Yasmin Haddad, and my number's 617-555-0191"]
    address: ["58 Foundry Hill Rd, Somerville, MA 02143"]
    phone: ["617-555-0191"]
    item_description: ["3 patio chairs"]
    quantity: ["3"]
    preferred_date: ["May 13 in the morning"]
    time_slot: ["morning"]
    pickup_location: ["sidewalk by the front steps"]
  expect:
    name: "Yasmin Haddad"
    address: {contains: "58 Foundry Hill"}
    phone: "+16175550191"
    item_description: {contains: "chair"}
    quantity: 3
    preferred_date: "2027-05-13"
    time_slot: morning
    pickup_location: {contains: "sidewalk"}

- id: bw7-en-015
  tags: [different-field, question-and-value, fee]
  lang: en
  now: "2027-10-18T15:03:00+05:30"
  timezone: Asia/Kolkata
  opening:
    - "Sofa for disposal, please help to book"
  told: [item_description]
  answers:
    name:
      - "Contact number 98765 47150"
      - "Name is Anirudh Kulkarni"
    address: ["B-704, Sahyadri Heights, Baner Road, Pune 411045"]
    phone: ["98765 47150"]
    item_description: ["Two-seater sofa"]
    quantity: ["1 only"]
    preferred_date:
      - {say: "26th October. And what will be the charges?", status: ANSWER, lookup: estimate_fee}
    time_slot: ["Afternoon slot is preferable"]
    pickup_location: ["Ground floor, beside the lift lobby"]
  expect:
    name: "Anirudh Kulkarni"
    address: {contains: "Sahyadri Heights"}
    phone: "+919876547150"
    item_description: {contains: "sofa"}
    quantity: 1
    preferred_date: "2027-10-26"
    time_slot: afternoon
    pickup_location: {contains: "lift lobby"}
