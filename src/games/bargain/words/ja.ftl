# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

game-title = 罪の取引
game-name = 罪の取引
game-pitch = 代償つきの取引で力を得て、罪の七階層を戦い抜くゲーム
game-in-post = デイリー投稿に罪の取引を載せるかどうか（既定は載せる）
game-wins = 罪の王の討伐
game-points = 到達度
game-ranking = 勝利は死亡より上位です。勝利同士ならターン数の少ない方、死亡同士なら深い階まで進んだ方、同じ階なら撃破数の多い方が上位です。
game-scoring = 勝利は100点、死亡は到達した階ごとに10点です。
why-only-win = 罪の王を倒したのは一方だけでした。
why-only-ending = 最後までプレイしたのは一方だけでした。
why-turns = どちらも罪の王を倒したため、速い方の勝ちです（{ $better }ターン対{ $worse }ターン）。
why-depth = 深くまで進んだ方の勝ちです（{ $better }階対{ $worse }階）。
why-kills = どちらも{ $depth }階で倒れたため、撃破数で決まりました（{ $better }体対{ $worse }体）。

## Stored in rows, so these keep their ids and arguments for good

turns = { $turns }ターン
kills = { $kills }体撃破
progress = { $depth }/{ $floors }階、体力{ $health }/{ $most }
summary-won = { turns }で勝利
summary-fell = { $depth }階で死亡、{ kills }
best-depth = 最深到達
    .value = { $amount }階
best-kills = 最多撃破
    .value = { $amount }体
best-turns = 最速勝利
    .value = { $amount }ターン
best-of-edition = { $best }（第{ $edition }版）

## Enemies and blows

name-rat = ネズミ
    .trait = 弱いが群れる
name-ogre = オーガ
    .trait = 1ターンおきに休む
name-hound = 猟犬
    .trait = 速く、走りながら噛む
name-scorpion = サソリ
    .trait = 直線{ $stingLength }マスを予告
name-ooze = 粘体
    .trait = 幼虫{ $grubs }体に分裂
name-grub = 幼虫
    .trait = 粘体のなれの果て
name-lantern = 鬼火
    .trait = 倒すと爆発して{ $burst }ダメージ
name-crab = カニ
    .trait = 正面からの被ダメ{ $throughShell }
name-wraith = 亡霊
    .trait = 壁をすり抜ける
name-vampire = 吸血鬼
    .trait = 吸血で{ $drain }回復
name-reaper = 死神
    .trait = 周囲すべてを予告
name-peacock = クジャク
    .trait = 他種の攻撃+{ $rally }
name-miser = 守銭奴
    .trait = 近い敵の被ダメ−{ $shield }
name-siren = セイレーン
    .trait = 標的と斜め四方を予告
name-viper = 毒蛇
    .trait = 速く、直線2マスを予告
name-hog = 大猪
    .trait = 誰かが死ぬたび体力+{ $gorge }
name-bull = 猛牛
    .trait = 一列すべてを予告
name-snail = カタツムリ
    .trait = 遅く、正面が硬い
name-lord = 罪の王
    .trait = { $lordClaws ->
            [0] 広い範囲を予告
           *[other] 爪の後に予告
        }
name-sting = サソリの毒針
name-sweep = 死神の大鎌
name-song = セイレーンの歌
name-fang = 毒蛇の牙
name-charge = 猛牛の突進
name-burst = 鬼火の爆発
name-cross = 王の十字
name-star = 王の凶星
name-inferno = 王の業火
name-hero = あなたの一撃
name-shell = 甲羅
strikes = { $by ->
        [rat] 牙
        [ogre] 棍棒
        [hound] 牙
        [scorpion] 毒針
        [ooze] 酸
        [grub] 顎
        [lantern] 炎
        [crab] 鋏
        [wraith] 冷気
        [vampire] 吸血
        [reaper] 鎌
        [peacock] 嘴
        [hog] 牙
        [snail] 圧迫
        [lord] 爪
       *[other] 攻撃
    }

## Terrain

terrain = { $name }：{ $rule }
name-dais = 高台
    .rule = ここからの攻撃+{ $dais }
name-snare = 罠
    .rule = 最初に踏むと{ $snare }ダメージ
name-silk = 絹
    .rule = 踏むと先へ滑る
name-mirror = 鏡
    .rule = ここでの被ダメ+{ $mirror }
name-maw = 大口
    .rule = とどまると{ $maw }ダメージ
name-ember = 残り火
    .rule = 踏むと{ $ember }ダメージ
name-mire = 沼
    .rule = ここからは攻撃不可

## Deals

sin-pride = 傲慢
name-glass-crown = 硝子の冠
    .lure = お前ほどの者なら一撃で足りよう。二撃目など、くれぐれも要らぬようにな。
    .gain = 無傷の敵へのダメージ+{ $bonus }。
    .price = 最大体力−{ $health }。
name-disdain = 侮蔑
    .lure = なぜ奴らをそばに立たせる？　奴らから何を学べるというのだ？
    .gain = 無傷の敵を1マス押し戻します。押せなければダメージ+{ $slam }。
    .price = 撃破の経験値−{ $xp }。
    .price-revised = 手負いの敵へのダメージ−{ $amount }。
name-never-yield = 不退転
    .lure = 奴らなど、ぶつかって砕けるに任せよ。お前の背を見る者はいない。
    .gain = 防御+{ $defence }。
    .price = 隣の敵から離れられません。予告マスからは逃げられます。
sin-greed = 強欲
name-long-arm = 長い腕
    .lure = もう届かぬものはない。まさか、取り残しはすまいな？
    .gain = 攻撃が直線{ $tiles }マスまで届きます。
    .price = 階をすべて探索するまで階段を使えません。
    .price-revised = 隣の敵へのダメージ−{ $amount }。
name-blood-money = 血染めの金
    .lure = 骸はみな銭をくわえている。我が取り分は階段で頂こう。
    .gain = 撃破すると銭を持ち、次に受けるダメージを{ $worth }減らします。
    .price = 階段の回復量−{ $healing }。
    .price-revised = 銭がない間は防御−{ $amount }。
name-usury = 高利貸し
    .lure = 命なら今すぐ好きなだけ貸そう。利息はごく良心的だ。
    .gain = 体力と最大体力+{ $health }。
    .price = { $every }ターンごとに最大体力−{ $interest }。
sin-lust = 色欲
name-headlong = 一途
    .lure = 駆け寄るがいい。痛むのは別れだけだ。
    .gain = 移動して正面の敵が間合いに入ると、そのまま攻撃します。
    .price = 隣の敵から離れると体力−{ $cost }。
name-bare-skin = 素肌
    .lure = 誰も目を離せまい。その鎧はもう要らぬな。
    .gain = 攻撃{ $every }回ごとに敵を魅了し、次のターンを奪います。
    .gain-revised = 攻撃{ $every }回ごとに敵を魅了し、次のターンと予告を消します。
    .price = 防御−{ $defence }。
name-rapture = 恍惚
    .lure = お前の悦びのために世界は止まる。お前は決して止まれぬがな。
    .gain = 攻撃で倒すと、敵より先にもう一度行動できます。
    .price = 同じマスに{ $turns }ターンいると、以後毎ターン体力−{ $cost }。
sin-envy = 嫉妬
name-tall-poppy = 出る杭
    .lure = 見ろ、あいつの羽振りの良さを。もう他のことなど考えられまい？
    .gain = 体力{ $from }以上の敵へのダメージ+{ $bonus }。
    .price = 体力のより高い敵が隣にいると、他の敵を攻撃できません。
name-spite = 道連れ
    .lure = 一匹が倒れるなら、仲間だけ無事でよいものか。お前とて同じよ。
    .gain = 敵が死ぬと周囲8マスの敵に{ $splash }ダメージ。
    .price = 攻撃で倒すたびに体力−{ $cost }。
name-stolen-fire = 盗んだ火
    .lure = その力はお前にこそ似合う。だが、奴らが群れる姿のなんと妬ましいことか。
    .gain = 攻撃で倒すと、次の一撃は攻撃+{ $bonus }。
    .price = 隣に敵が{ $crowd }体以上いるままターンを終えると体力−{ $cost }。
sin-gluttony = 暴食
name-devour = 捕食
    .lure = ここにあるものは何でも食える。やめるのが難しいだけだ。
    .gain = 撃破のたびに{ $healing }回復。
    .price = 撃破のないまま{ $every }ターンたつごとに体力−{ $cost }。
name-bloat = 肥大
    .lure = お前はもっと大きくなれる。的もそれだけ大きくなるがな。
    .gain = 体力と最大体力+{ $health }。
    .price = 予告攻撃から受けるダメージ+{ $extra }。
name-banquet = 晩餐
    .lure = 踊り場ごとに膳を用意した。誰の肉かは訊くな。
    .gain = 署名時と階段を降りるたびに全回復します。
    .gain-revised = 署名時と階段を降りるたびに{ $healing }回復。
    .price = 階段を降りるたびに最大体力−{ $health }。
    .price-revised = 体力が半分を超えている間は攻撃−{ $amount }。
sin-wrath = 憤怒
name-blood-price = 血の代価
    .lure = この刃は振るたびに血を欲しがる。誰の血でも構わぬそうだ。
    .gain = 攻撃+{ $attack }。
    .price = 攻撃で倒し損ねるたびに体力−{ $cost }。
name-red-mist = 血煙
    .lure = 全員を打て。今すぐ打て。我慢は怒りを知らぬ者のすることだ。
    .gain = 攻撃が当たると、周囲8マスの他の敵にも攻撃力分のダメージ。
    .price = 敵が見えている間は、待機も空振りもできません。
name-grudge = 怨恨
    .lure = 傷はすべて返してやろう。むろん、お前の身も蝕むがな。
    .gain = 攻撃してきた敵に{ $thorns }ダメージ。予告攻撃は除きます。
    .price = 敵が見えている間、{ $every }ターンごとに体力−{ $cost }。
sin-sloth = 怠惰
name-dead-weight = 重い腰
    .lure = 来るのを待って、のしかかればいい。走るのは疲れるだろう。
    .gain = 前のターンに動いていなければ攻撃+{ $attack }。
    .price = 敵が見えている間に2ターン続けて動くと体力−{ $cost }。
name-deep-roots = 深い根
    .lure = そこにいろ。根でも張るがいい。立てばくたびれるぞ。
    .gain = 前のターンに動いていなければ防御+{ $defence }。
    .price = 前のターンに動いていたら攻撃−{ $attack }。
name-tomorrow = また明日
    .lure = 死ぬのは後でいい。成長するのもな。
    .gain = 各階で一度、死ぬ代わりに体力{ $health }で生き残ります。
    .price = レベルごとの必要経験値+{ $xp }。
    .price-revised = 最大体力−{ $amount }、レベルごとの必要経験値+{ $xp }。
status-hunger = 空腹まで{ $turns }
status-coin = 銭あり
status-due = 利息まで{ $turns }
status-charm = { $blows ->
        [1] 次で魅了
       *[other] 魅了まで{ $blows }撃
    }
status-restless = 止まると出血
status-spent = 使用済み
status-ready = 発動可
status-seethes = 疼くまで{ $turns }

## What happened

before = 直前：{ $older }
event-wait = 待機。
event-swing = 空振り。
event-step = { $direction ->
        [n] 上
        [e] 右
        [s] 下
       *[w] 左
    }へ移動。
event-walk = { $amount }歩移動。
event-stairs-found = 階段を発見。
event-descend = { $amount ->
        [0] 次の階へ。
       *[other] 次の階へ、{ $amount }回復{ $credit }。
    }
event-level = レベル{ $amount }に上昇。
event-sign = 「{ $cause }」に署名。
event-refuse = 両方の取引を拒否。
event-hurt = { $cause }の{ strikes }で体力−{ $amount }{ $credit }。
event-wound = { $cause }で{ $enemy }に{ $amount }ダメージ{ $credit }。
event-slay = { $cause }で{ $enemy }を撃破{ $credit }。
event-coming = { $cause }の予告。
event-misses = { $cause }を回避。
event-wakes = { $enemy }が出現：{ $trait }。
event-slips = { $enemy }が視界の外へ。
event-splits = { $enemy }が分裂。
event-feeds = { $enemy }が体力{ $amount }まで回復。
event-phase = 罪の王が第{ $amount }形態へ。{ $escort }を召喚。
event-forecloses = 罪の王が「{ $cause }」の恩恵を没収。
event-costs = { $cause }で体力−{ $amount }。
event-heals = { $cause }で{ $amount }回復。
event-grows = { $cause }で最大体力+{ $amount }。
event-shrinks = { $cause }で最大体力−{ $amount }。
event-pays = { $cause }で{ $amount }ダメージを相殺。
event-reprieves = 「{ $cause }」で死を先送り、体力{ $amount }。
event-charms = { $cause }で{ $enemy }を魅了。
event-knocks = { $cause }で{ $enemy }が後退。
event-lunges = { $cause }で突撃。
event-quickens = { $cause }で再行動。

## Refusals

halt-in-fight = 敵が見えている間はできません。
halt-marked = 予告攻撃の直前はできません。
halt-explored = もう探索する場所はありません。
halt-no-way = 階段への道が分かりません。
halt-forbidden = 「{ $cause }」の代償で禁止中です。{ $price }
halt-fatal = もう一歩進むと{ $cause }で死にます。
halt-unsettled = この戦いはまだ決着が見えていません。
refused-mire = 沼からは攻撃できません。
refused-enemy = { $enemy }が道をふさいでいます。
refused-wall = 壁があります。
refused-locked = 敵が見えている間、階段は閉ざされます。
refused-toll = 先にこの階の取引に署名してください。
refused-offer = 取引の提案中です。どちらかに署名するか、両方断ってください。
refused-over = この挑戦は終わっています。
refused-move = その行動は今はできません。

## The board

board-title = { $depth }/{ $floors }階：{ $sin }
welcome = { $floors }階まで降りて罪の王を倒しましょう。こちらが動くまで敵も動かず、戦闘中は最後の行にボタン別の被害が出ます。
vitals = 攻撃{ $attack } · 防御{ $defence } · レベル{ $level } · 経験値{ $cost ->
        [none] 最大
       *[other] { $xp }/{ $cost }
    }
counter = { $name }：{ $status }
counter-lord = 王：形態{ $phase }/{ $phases }
counter-foreclosure = 次の没収：{ $deal }
ahead = この先の強制取引：{ $deals }
look = 調べる
look-title = { $turn }ターン目
toll-on-the-way = 移動中は{ $deal }に注意
prompt-floor = 署名しないと先へ進めません。
prompt-aim = 攻撃する方向を選択、🎯で戻る
intent-lands = 予告マスに{ $harm }
intent-rests = 休み
intent-mired = 沼で足止め
intent-marks = 予告
intent-strikes = { strikes }{ $harm }
intent-follows = 追って{ $blow }
intent-if-still = 留まると{ $blow }
intent-runs-or = 疾走か{ $blow }
intent-runs = 疾走
intent-chases-or = 追跡か{ $blow }
intent-chases = 追跡
shell-guards = 防御中
shell-faces = 正面{ $way }
forecast-safe = 安全
forecast-slay = 撃破
forecast-death = 死亡
forecast-reprieve = 猶予
ban = { $deal }：{ $what }禁止
ban-wait = 待機
ban-stairs = 探索前の階段
journey-explore = 探索
journey-stairs = 階段
journey-finish = とどめ
journey-trade = 連打
journey-hold = 構える
verb-move = 移動{ $way }
verb-attack = 攻撃{ $way }
verb-wait = 待機

## Contracts

deals = 取引
read = 契約書{ $contracts }通
sign = { $deal }に署名
refuse = 両方断る
refuse-note = 断ると、このレベルでは何も得られません。
deal-heading = { $deal }（{ $sin }）
deal-clauses =
    恩恵：{ $gain }
    代償：{ $price }
toll-title = { $depth }階の通行料
toll-note = 「送信」で署名します。契約は挑戦が終わるまで続き、署名しないと先へ進めません。
offers-title = レベル{ $level }：二つの提案
offers-answer = 返答
deals-title = あなたの取引
deals-count = { end-signed }。どれも挑戦が終わるまで有効です。
deals-floor = { $heading }、{ $depth }階で強制
deals-level = { $heading }、{ $depth }階で選択
deals-foreclosed = { $heading }：代償のみ残存
deals-ahead = { $heading }、{ $depth }階で予定

## The end

ledger = 帳簿：得たもの／払ったもの
ledger-healed = 体力+{ $amount }
ledger-dealt = 与ダメ+{ $amount }
ledger-served = { $amount }回発動
ledger-bled = 体力−{ $amount }
ledger-blunted = 与ダメ−{ $amount }
ledger-xp = 経験値−{ $amount }
ledger-bound = { $amount }ターン束縛
ledger-nothing = なし
story = { $deals }件の取引でダメージ{ $dealt }と体力{ $healed }を得て、体力{ $bled }を払いました。{ $end ->
        [undone] 取引の一つには、命まで取られました。
        [victory] その価値はありました。
       *[other] それでも足りませんでした。
    }
end-title-death = 🪦 取り立ての時間です
end-title-victory = 👑 罪の王を討ちました
end-title-playing = 🏳️ 引き返しました
end-left = 全{ $floors }階のうち{ $depth }階で去りました。
end-won = 体力{ $health }/{ $most }で罪の王を倒しました。魂はあなたのものです。但し書き付きですが。
end-killed = { $depth }/{ $floors }階、{ $sin }の階で{ $cause }に倒されました。
end-own-deal = { $depth }/{ $floors }階、{ $sin }の階で、自ら結んだ「{ $cause }」に倒されました。
end-lord = 罪の王の残り体力は{ $health }/{ $most }でした。
end-totals = { turns }、{ kills }、レベル{ $level }。
end-signed = 署名した取引{ $deals }件
end-floor = { $depth }階：{ $deals }

## Help

help-title = 罪の取引：遊び方
help =
    { $floors }階まで降りて罪の王を倒しましょう。強くなる道は取引だけです。各階で一つ強制され、レベルごとに二つ提案されます。
    あなたの行動、予告攻撃、敵の行動の順に進みます。敵は隣なら攻撃し、離れていれば近づきます。ダメージは攻撃−防御で、最低{ $least }です。

    ⬆️ 移動 ⚔️ 攻撃 ⏳ 待機 🎯 自由に狙う
    「探索」「階段」は敵のいない道を一気に進みます。
help-legend-title = 罪の取引：盤面の見方
help-legend =
    { $hero } あなた { $wall } 壁
    { $marked } 予告：次のターン、誰にでも当たる
    { $visible } 視界 { $remembered } 記憶 { $unseen } 未知
    { $stairs } 階段、{ $healing }回復 { $locked } 戦闘中は閉鎖
    赤いボタンで体力を、🪦で命を失います。
    最後の行は方向別の被害で、•は待機時です。?は未知のマス次第で変わります。
    「追跡か牙」の敵は、近づくと噛みます。
help-badges = 目盛り3つは無傷、1つは半分以下です。!は予告中、枠は地形の上にいる印です。
help-halls = 「とどめ」は結果が確実で損のない攻撃をまとめて行います。「連打」は表示の体力を払い、1体を倒すまで攻撃します。「構える」は敵が来るまで待ちます。罪の王は最も役立った恩恵を没収します。
help-beasts = 敵（体力・ダメージ）
help-beast = { $name }（{ $health }・{ $damage }）：{ $trait }
help-elites = 罪ごとの精鋭
help-terrain = 罪ごとの地形（敵にも有効）
