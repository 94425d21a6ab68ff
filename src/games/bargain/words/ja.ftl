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
    .trait = ネズミは弱いものの、群れで現れます。
name-ogre = オーガ
    .trait = オーガは一撃が重く、1ターンおきに休みます。
name-hound = 猟犬
    .trait = 猟犬は1ターンに2マス進むか、1マス進んで噛みつきます。
name-scorpion = サソリ
    .trait = サソリは直線{ $stingLength }マスを予告し、次のターンに攻撃します。
name-ooze = 粘体
    .trait = 粘体は倒されると幼虫{ $grubs }体に分裂します。
name-grub = 幼虫
    .trait = 幼虫は粘体のなれの果てで、ひ弱です。
name-lantern = 鬼火
    .trait = 鬼火は倒された次のターンに爆発し、周囲に{ $burst }ダメージを与えます。
name-crab = カニ
    .trait = カニは正面からの攻撃では{ $throughShell }ダメージしか受けません。
name-wraith = 亡霊
    .trait = 亡霊は壁をすり抜けます。
name-vampire = 吸血鬼
    .trait = 吸血鬼は攻撃するたびに体力を{ $drain }回復します。
name-reaper = 死神
    .trait = 死神は周囲8マスを予告し、次のターンに攻撃します。
name-peacock = クジャク
    .trait = クジャクは他の種類の敵が与えるダメージを{ $rally }増やします。
name-miser = 守銭奴
    .trait = 守銭奴は近くにいる他の種類の敵が受けるダメージを{ $shield }減らします。
name-siren = セイレーン
    .trait = セイレーンはあなたのマスと斜め4マスを予告し、次のターンに攻撃します。
name-viper = 毒蛇
    .trait = 毒蛇は素早く、直線2マスを予告して次のターンに攻撃します。
name-hog = 大猪
    .trait = 大猪は他の敵が死ぬたびに体力が{ $gorge }増えます。
name-bull = 猛牛
    .trait = 猛牛は前方の一列すべてを予告し、次のターンに攻撃します。
name-snail = カタツムリ
    .trait = カタツムリは1ターンおきに休み、正面からの攻撃では{ $throughShell }ダメージしか受けません。
name-lord = 罪の王
    .trait = { $lordClaws ->
            [0] 罪の王は壁をすり抜け、広い範囲を予告して次のターンに攻撃します。
           *[other] 罪の王は壁をすり抜け、爪で襲った後、広い範囲を予告して次のターンに攻撃します。
        }
name-sting = サソリの毒針
name-sweep = 死神の大鎌
name-song = セイレーンの歌
name-fang = 毒蛇の牙
name-charge = 猛牛の突進
name-burst = 倒れた鬼火の爆発
name-cross = 王の十字攻撃
name-star = 王の凶星
name-inferno = 王の業火

## Terrain

name-dais = 高台
    .rule = 高台から攻撃すると、ダメージが{ $dais }増えます。
name-snare = 罠
    .rule = 罠は最初に踏んだ者に{ $snare }ダメージを与えます。
name-silk = 絹
    .rule = 絹を踏むと、次のマスまで滑ります。
name-mirror = 鏡
    .rule = 鏡の上で攻撃を受けると、ダメージが{ $mirror }増えます。
name-maw = 大口
    .rule = 大口の上に1ターンとどまると、{ $maw }ダメージを受けます。
name-ember = 残り火
    .rule = 残り火を踏むと、{ $ember }ダメージを受けます。
name-mire = 沼
    .rule = 沼の中からは誰も攻撃できません。ただし、動ける場所がないときのあなたは例外です。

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
    .gain = 撃破のたびに体力が{ $healing }回復します。
    .price = 撃破のないまま{ $every }ターンたつごとに体力−{ $cost }。
name-bloat = 肥大
    .lure = お前はもっと大きくなれる。的もそれだけ大きくなるがな。
    .gain = 体力と最大体力+{ $health }。
    .price = 予告攻撃から受けるダメージ+{ $extra }。
name-banquet = 晩餐
    .lure = 踊り場ごとに膳を用意した。誰の肉かは訊くな。
    .gain = 署名時と階段を降りるたびに全回復します。
    .gain-revised = 署名時と階段を降りるたびに体力が{ $healing }回復します。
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

## Deals' counters

status-hunger = { $turns ->
        [1] 敵が死ななければ、このターンに取引「捕食」で体力を{ $amount }失います。
       *[other] 敵が死ななければ、{ $turns }ターン後に取引「捕食」で体力を{ $amount }失います。
    }
status-coin = 血染めの金の銭が、次に受けるダメージを{ $worth }減らします。
status-due = { $turns ->
        [1] このターンに取引「高利貸し」で最大体力を{ $amount }失います。
       *[other] { $turns }ターン後に取引「高利貸し」で最大体力を{ $amount }失います。
    }
status-charm = { $blows ->
        [1] 次の攻撃で素肌が敵を魅了します。
       *[other] あと{ $blows }回の攻撃で素肌が敵を魅了します。
    }
status-restless = 動かなければ、このターンに恍惚で体力を{ $cost }失います。
status-spent = 「また明日」はこの階では使用済みです。
status-ready = 「また明日」がこの階で一度、死を防ぎます。
status-seethes = { $turns ->
        [1] 敵が見えている次のターンに、取引「怨恨」で体力を{ $amount }失います。
       *[other] 敵が見えたままあと{ $turns }ターンたつと、取引「怨恨」で体力を{ $amount }失います。
    }

## Parts of sentences

sentence-gap = { "" }
the = { $name }
your-deal = 取引「{ $name }」
the-stairs = 階段
several = { $name }{ $count }体
many-enemies = 敵{ $count }体
victim = { $kind ->
        [lord] { $name }
       *[other] { $name }1体
    }
another = 別の{ $name }
way = { $direction ->
        [n] 上
        [e] 右
        [s] 下
       *[w] 左
    }
any-way = いずれかの方向
turns-spent = { $amount }ターン
bearing = { $way }{ $tiles }マス
interruption-level = レベルアップ
interruption-appeared = 視界に入った敵
interruption-slipped = 視界から消えた敵
interruption-limit = ターン数の上限
interruption-unforeseen = 見えない場所の出来事

## What happened

news-wait = 待機しました。
news-swing = 空のマスを攻撃しました。
news-step = { $way }へ移動しました。
news-walk = { $amount }歩進みました。
news-fought = { $move ->
        [hold] 敵が近づくまで{ turns-spent }構えました。
        [trade] 同じ敵を{ turns-spent }攻撃しました。
       *[finish] その場で{ turns-spent }戦いました。
    }
news-descend = 階段を降りました。
news-sign = 取引「{ $deal }」に署名しました。
news-refuse = 両方の取引を断りました。
news-hit = { $enemy }に{ $amount }ダメージを与えました。
news-slew = { $enemies }を倒しました。
news-killed = { $cause }で{ $enemies }が倒れました。
news-lost = { $cause }により体力を{ $amount }失いました。
    .parts = 体力を{ $amount }失いました（{ $parts }）。
    .part = { $cause }で{ $amount }
news-gained = { $cause }で体力を{ $amount }得ました。
    .parts = 体力を{ $amount }得ました（{ $parts }）。
    .part = { $cause }で{ $amount }
news-net = 差し引きで、体力は{ $before }から{ $now }になりました。
news-even = 差し引きで、体力は{ $now }のままです。
news-pays = { $deal }が{ $amount }ダメージを防ぎました。
news-grows = { $deal }で最大体力が{ $amount }増えました。
news-shrinks = { $deal }で最大体力が{ $amount }減りました。
news-reprieves = { $deal }が死を防ぎました。
news-quickens = { $deal }で、敵より先にもう一度行動できます。
news-lunges = { $deal }で、移動しながら攻撃しました。
news-charms = { $deal }が{ $enemy }を魅了し、1ターン奪いました。
news-knocks = { $deal }で{ $enemy }を押し戻しました。
news-splits = { $enemy }が幼虫に分裂しました。
news-feeds = { $enemy }が糧を得て、体力を増やしました。
news-phase = 罪の王が第{ $amount }形態になり、{ $enemies }を呼びました。
news-forecloses = 罪の王が{ $deal }の恩恵を没収し、代償だけを残しました。
news-level = レベル{ $amount }になりました。
news-interrupted = { $reason }のため、途中で止まりました。
news-wounded = { $cause }で敵が{ $amount }ダメージを受け、生き残りました。
news-misses = { $cause }をかわしました。
news-coming = { $cause }が予告されました。
news-wakes = { $enemies }が目を覚ましました。
news-slips = { $enemies }が視界から消えました。
news-stairs-found = 階段を見つけました。

## Refusals

halt-in-fight = 敵が見えている間はできません。
halt-marked = 予告攻撃の直前はできません。
halt-explored = もう探索する場所はありません。
halt-no-way = 階段への道が分かりません。
halt-forbidden = 「{ $cause }」の代償で禁止中です。{ $price }
halt-fatal = もう一歩進むと{ $cause }で死にます。
halt-unsettled = 今はこの戦いをまとめて進められません。
refused-mire = 沼からは攻撃できません。
refused-enemy = { $enemy }が道をふさいでいます。
refused-wall = 壁があります。
refused-locked = 敵が見えている間、階段は閉ざされます。
refused-forced = 先にこの階の取引に署名してください。
refused-offer = 取引の提案中です。どちらかに署名するか、両方断ってください。
refused-over = この挑戦は終わっています。
refused-move = その行動は今はできません。

## The board

board-title = 全{ $floors }階の{ $depth }階：{ $sin } · ❤️ { $health }/{ $most }
goal-fight = 見えている敵を倒すと、下りの階段が開きます。
goal-fight-unfound = 見えている敵を倒し、下りの階段を探しましょう。
goal-hunted = 見えない場所から敵が追ってきています。
goal-stairs = 見えている敵はいません。階段は次の階へ続きます。
goal-lord = 罪の王を倒せば勝利です。
hero-key = あなたは{ $tile }です。
arrow-key = 矢印だけのボタンは1マス移動します。
reminder = 取引「{ $deal }」：{ $clauses }
map-key = 地図：{ $tiles }。
    .locked = { $tile } 閉じた階段
    .wall = { $tile }壁
    .remembered = { $tile }視界の外
    .unseen = { $tile }未探索
strikers-badged = 黄色い「!」の敵は、このターンに攻撃できます。
strikers-named = { $tile }はこのターンに攻撃できる敵です：{ $enemies }。
striker = { $enemy }（{ $where }）
marks = あなたの行動の後、予告マス{ $tile }を{ $blows }が襲います。
lord-health = 罪の王の体力は{ $health }/{ $most }です。
lord-takes = 体力が{ $health }以下になると、最も使った取引（今は「{ $deal }」）の恩恵を没収します。

## The forecast. A `doing` is the subject of a sentence, and a `deed` is always followed by a `cost`

doing-move = { $way }へ移動
doing-attack = { $way }を攻撃
doing-wait = 待機
doing-stairs = 階段へ移動
doing-it = 実行
doing-anything = すべての行動
forecast = { $moves }すると、{ $outcome }。
forecast-both = { $deed }、{ $cost }
deed-slays = { $enemies }を倒し
deed-wounds = 体力{ $had }の{ $enemy }に{ $amount }ダメージを与え
deed-lunges = 1マス進みながら前方を攻撃して{ $deed }
spared =
    .charms = 予告マスに立ちますが、{ $cause }が{ $enemy }を魅了し、その攻撃を消します
    .slay = 予告マスに立ちますが、予告した{ $enemy }が{ $cause }で先に倒れます
cost-none = あなたの体力は減りません
cost-health = { $causes }により**あなたの体力を{ $amount }**失います
cost-sum = { $causes }で{ $lost }失い、{ $healers }で{ $healed }回復して
cost-net = { cost-sum }、差し引き**あなたの体力を{ $amount }**失います
cost-even = { cost-sum }、あなたの体力は変わりません
cost-heals = { $causes }であなたの体力が{ $amount }回復します
cost-heals-deaths = 敵が計{ $deaths }体死ぬため、{ cost-heals }
cost-fatal = { $causes }により**死亡します**
cost-reprieved = **致命傷**を負い、{ $deal }を使い切ります
forecast-shrinks = その間に{ $deal }で最大体力を{ $amount }失います。
forecast-stops = { $reason ->
        [level] レベルが上がった
        [slipped] 敵が視界から消えた
        [limit] 一度に進められるターンを使い切った
       *[other] 予定と違う展開になった
    }ところで止まります。
forecast-reach = **攻撃**はその場から離れた敵を攻撃し、**移動**はその敵に近づきます。
forecast-worst = 途中で止まると、体力を{ $amount }失うことがあります。
forecast-walk = 途中で{ $deal }により体力を失うことがあります。
forecast-rest = ほかの行動では体力は減りません。
forecast-unsure = 見えないものの影響で、{ $moves }の結果は変わることがあります。
ban = { $deal }の代償で、{ $moves }することはできません。
ban-stairs = 階を探索し終える前に階段を利用

## Buttons

button-attack = 攻撃
button-wait = 待機
button-move = 移動
button-stairs = 降りる
button-fatal = （死亡）
button-costs = { $name }（体力−{ $cost }）
button-costs-more = { $name }（体力−{ $cost }、増える恐れあり）
button-may-cost = { $name }（体力が減る恐れあり）
move-explore = 探索
    .does = **探索**は、敵が現れるまで未知のマスへ歩きます。
move-stairs = 階段
    .does = **階段**は、階段まで歩いて降ります。
move-finish = とどめ
    .does = **とどめ**は、その場で数ターン自動で戦います。
move-trade = 連打
    .does = **連打**は、間合いで最も弱い敵を数ターン続けて攻撃します。
    .against = **連打**は、{ $enemy }を倒そうと数ターン続けて攻撃します。
move-hold = 構える
    .does = **構える**は、敵が近づくまで数ターン待ちます。
verb-move = { $way }へ移動
verb-attack = { $way }を攻撃

## Look

look = 調べる：地図と敵の説明
look-title = { $depth }階、{ $turn }ターン経過
look-picture = { $depth }階の地図。敵{ $count }体に番号が付いています。
look-enemy = { $name }、{ $health }、{ $where }。
look-hurt = 体力{ $health }/{ $full }
look-unhurt = 体力{ $health }
intent-lands = あなたの行動の後、{ $blow }が予告マスに{ $amount }ダメージを与えます。
intent-strikes = { $amount ->
        [0] このターンに攻撃できます。
       *[other] このターンに最大{ $amount }ダメージの攻撃ができます。
    }
intent-rests = このターンは休みます。
intent-mired = 沼の中にいます。
shell-guards = 甲羅をあなたに向けています。
shell-faces = 甲羅を{ $way }に向けています。
vitals = あなたの攻撃は{ $attack }、防御は{ $defence }です。{ $cost ->
        [none] レベルは最高の{ $level }です。
       *[other] レベルは{ $level }で、次のレベルまでの経験値は{ $xp }/{ $cost }です。
    }

## Offers

welcome = { $floors }階まで戦い抜いて、罪の王を倒しましょう。
welcome-newcomer = あなたが動くまで敵も動かず、各行動の結果は画面に前もって表示されます。
prompt-floor = 先へ進むには、この階の取引に署名が必要です。取引は挑戦が終わるまで続きます。
prompt-level = 挑戦が終わるまで続く取引のどちらかに署名するか、両方断ってください。
ahead = この先の階では、{ $deals }の順に取引が強制されます。
read = 署名で変わることを読む
sign = { $deal }に署名
refuse = 両方断る
refuse-note = 断ると、このレベルでは何も得られません。
deal-heading = { $deal }（{ $sin }の取引）
deal-clauses =
    恩恵：{ $gain }
    代償：{ $price }
contract-title = { $depth }階の契約書
contract-note = 「送信」で署名します。契約は挑戦が終わるまで続き、署名しないと先へ進めません。
offers-title = レベル{ $level }：二つの提案
offers-answer = 返答
signing = 署名すると：
signing-health = 体力が{ $from }から{ $to }になります。
signing-maximum = 最大体力が{ $from }から{ $to }になります。
signing-attack = 今の状態では、攻撃が{ $from }から{ $to }になります。
signing-defence = 今の状態では、防御が{ $from }から{ $to }になります。
signing-next = 次のターン：{ $forecast }
signing-plain = { $held ->
        [0] 今のところ体力、攻撃、防御は変わりません。
       *[other] 今のところ体力、攻撃、防御は変わらず、{ $deals }もそのまま続きます。
    }
pair-kills = 「{ $first }」で倒した敵でも、「{ $second }」の恩恵が発動します。
pair-cleave = 「{ $first }」で増えた攻撃は、「{ $second }」で巻き込む敵すべてにも及びます。
pair-every-blow = 「{ $first }」と「{ $second }」がそろうと、倒しても倒さなくても、攻撃が当たるたびに体力を失います。
pair-killing-blow = 「{ $first }」の再行動には、「{ $second }」の攻撃の上昇が乗ります。
pair-first-blow = 「{ $first }」と「{ $second }」は、どちらも無傷の敵への攻撃で発動します。
pair-still = 「{ $first }」と「{ $second }」は、どちらも動かなかったターンの後に恩恵があります。
pair-restless = 「{ $first }」は動かないと得をしますが、長くとどまると「{ $second }」で体力を失います。
pair-held = 「{ $second }」で体力を失っていても、「{ $first }」のせいで離れられないことがあります。
pair-no-retreat = 「{ $second }」で体力を失う移動の大半は、「{ $first }」がもともと禁じています。
pair-armour = 「{ $first }」で得る防御が、「{ $second }」で失う防御を埋めます。
pair-lunge = 「{ $second }」の突撃にも、「{ $first }」の間合いが適用されます。
pair-knockback = 「{ $second }」で隣から押し戻した敵は、「{ $first }」の間合いに入ります。

## The deals held

deals = 取引の一覧を見る
deals-title = あなたの取引
deals-count = { end-signed }。どれも挑戦が終わるまで有効です。
deals-floor = { $heading }、{ $depth }階で強制
deals-level = { $heading }、{ $depth }階で選択
deals-foreclosed = { $heading }：代償のみ残存
deals-ahead = { $heading }、{ $depth }階で予定

## The end

end-title-death = 🪦 取り立ての時間です
end-title-victory = 👑 罪の王を討ちました
end-title-playing = 🏳️ 引き返しました
end-left = 全{ $floors }階のうち{ $depth }階で諦めました。
end-won = 体力{ $health }/{ $most }で罪の王を倒しました。魂はあなたのものです。但し書き付きですが。
end-killed = 全{ $floors }階のうち{ $depth }階で、{ $cause }に倒されました。
end-fell = 全{ $floors }階のうち{ $depth }階で倒れました。
end-undone = 「{ $deal }」の代償がなければ、そのターンは生き延びていました。
end-lord = 罪の王の残り体力は{ $health }/{ $most }でした。
end-totals = { $turns }ターンで{ $kills }体を倒し、レベル{ $level }に達しました。
end-signed = 署名した取引{ $deals }件
end-floor = { $depth }階：{ $deals }
ledger = **取引の帳簿**
ledger-deal = **{ $deal }**：{ $entries }。
ledger-healed = 得た体力{ $amount }
ledger-grown = 得た最大体力{ $amount }
ledger-dealt = 与えたダメージ{ $amount }
ledger-prevented = 防いだダメージ{ $amount }
ledger-used = 発動{ $amount }回
ledger-bled = 失った体力{ $amount }
ledger-shrunk = 失った最大体力{ $amount }
ledger-blunted = 与え損ねたダメージ{ $amount }
ledger-xp = 失った経験値{ $amount }
ledger-forbade = 行動を禁じたターン{ $amount }回
ledger-nothing = 得たものも失ったものもなし
ledger-enemies = 敵に体力を{ $amount }奪われました。
ledger-terrain = 地形で体力を{ $amount }失いました。
ledger-stairs = 階段で体力を{ $amount }得ました。
card-ledger = 取引{ $deals }件の収支：{ $entries }。{ $end ->
        [undone] その代償で命まで落としました。
        [victory] その価値はありました。
        [death] それでも足りませんでした。
       *[other] { "" }
    }
fights = **体力を最も失った戦闘{ $count }件**
fight = { $depth }階、{ $turn }ターン目から：体力を{ $lost }失い、最大の原因は{ $cause }でした。
fight-replay = 戦闘{ $number }のリプレイ
chart-legend = グラフはターンごとの体力（赤）と最大体力（破線）です。番号付きの縦線は各階の始まり、{ $signed }は取引への署名です。
chart-description = { turns }の体力のグラフ。体力{ $first }で始まり、{ $depth }階で{ $last }になって終わります。

## Replays

replay-lost = このターンで体力を{ $lost }失いました。
replay-lost-several = これらのターンで体力を{ $lost }失いました。最初のターンの予測は体力{ $first }の損失でした。
replay-better = 予測では、{ $moves }していれば、そのターンに{ $least ->
        [0] 体力を失わずに
       *[other] 失う体力は{ $least }で
    }済みました。
replay-least = 予測では、そのターンに損失がより少ない行動は他にありませんでした。

## The book of deals

book = 取引の書
book-count = 全{ $all }種の取引のうち{ $signed }種に署名し、{ $won }種で勝利しました。
book-runs = { $deal }（{ $runs }回）
book-won = 勝利した取引
book-signed = 署名済みで未勝利の取引
book-died = 命取りになった取引
book-unsigned = 未署名の取引
book-next = 次に試すなら：{ $deal }

## Help

help-title = 罪の取引：遊び方
help =
    { $floors }階まで戦い抜いて、罪の王を倒しましょう。強くなる道は取引だけで、どの取引にも恩恵と代償があります。各階で取引が一つ強制されます。敵を倒すと経験値を得て、レベルが上がるたびに、断ることもできる取引が二つ提案されます。

    1ターンに移動、攻撃、待機のどれかを行います。続いて予告マスに攻撃が落ち、敵は隣なら攻撃し、離れていれば近づきます。運の要素はありません。ダメージは攻撃から防御を引いた値で、最低{ $least }です。
help-halls = 各階には固有の地形と精鋭がいます。罪の王は弱るたびに、最も使った取引の恩恵を没収します。
help-buttons-title = 罪の取引：ボタン
help-buttons =
    - 矢印はその方向へ移動するか、間合いの敵を攻撃します。
    - **{ button-wait }**は1ターンを見送ります。
    - **{ button-move }**は、間合いにいる離れた敵を攻撃せず、そちらへ近づきます。
    - **{ look }**は、大きな地図、敵の一覧、能力値、取引を表示します。
    - { move-explore.does }
    - { move-stairs.does }
help-fight-moves =
    - { move-hold.does }
    - { move-finish.does }被害が予測されるターンの前で止まります。
    - { move-trade.does }失う体力はボタンに表示されます。
help-forecast = 地図の上の文が、各行動の結果を示します。書かれていない行動では体力を失いません。赤いボタンでは体力を、{ button-fatal }とあるボタンでは命を失います。見えないものの影響で結果が変わりうるときは、盤面にそう書かれます。
help-legend-title = 罪の取引：盤面の見方
help-legend =
    { $hero } あなた。
    { $wall } 壁。
    { $marked } 予告マス。あなたの行動の後、ここにいる者は誰でも攻撃を受けます。
    { $visible } 見えている床。
    { $remembered } 今は見えない床。敵が隠れていることがあります。
    { $unseen } 未知のマス。
    { $stairs } 階段。体力が{ $healing }回復します。
    { $locked } 敵が見えている間、閉ざされた階段。
help-badges = 緑の目盛りが3つの敵は無傷で、1つの敵は体力が半分以下です。{ strikers-badged }枠のある敵は地形の上にいます。
help-striker = { $tile } このターンに攻撃できる敵。
help-beasts = 罪の取引：敵
help-beast = 体力は{ $health }、与えるダメージは{ $damage }です。
help-elites = 罪の取引：罪ごとの精鋭
help-terrain = 罪ごとの地形（敵にも有効）
