# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

game-title = 一霊四魂
game-name = 一霊四魂
game-pitch = 魂を合わせて霊を生み、邪気が広がる前に地を浄化するパズル
game-in-post = デイリー投稿に一霊四魂を載せるかどうか（既定は載せる）
game-wins = 浄化した地
game-points = パーに対する得点
game-ranking = 少ない手数で浄化したほうが上位で、同じ手数なら待ったの少ないほうが上位です。
game-scoring = パーどおりの浄化で100点、短ければ最大120点、長ければ減点です。待った1回につき2点引かれ、失敗は0点です。
why-purified = すべてのマスを浄化したのは勝者だけでした。
why-moves = 勝者は{ moves }、相手は{ $others }手かかりました。
why-undos = どちらも{ moves }でしたが、待ったは勝者が{ $undos }回、相手が{ $others }回でした。
option-difficulty = パズルの難しさ（省略するとふつう）
option-wards = 結界がずっと残るか（既定）、数回の拡散で消えるか
option-lesson = { $lessons }個の短い稽古から一つを遊びます。まずは1から
    .set = 稽古{ $value }
option-level = { $levels }個のステージから一つを解いて星を集めます
    .set = ステージ{ $value }
command-levels = 一霊四魂のステージ一覧と、あなたの星
wards-permanent = 消えない結界
wards-fading = 消える結界

## Stored in rows, so these keep their ids and arguments for good

difficulty-easy = やさしい
    .lower = やさしい
difficulty-normal = ふつう
    .lower = ふつう
difficulty-hard = むずかしい
    .lower = むずかしい
moves = { $moves }手
cells = { $cells }マス
on-par = パーどおり
under-par = パーより{ $by }手短縮
over-par = パーより{ $by }手超過
progress = { moves }経過、パー{ $par }、穢れ{ $cells }マス
summary-won = { moves }で浄化、{ $against }
summary-lost = { moves }で失敗
best-par = パー差の最高・{ $difficulty }
    .value = { moves }、{ $against }
best-graded = パー差の最高・{ $difficulty }（第2版）
summary-undos = { $summary }、待った{ $undos }回

## Pieces

kind-courage = 荒魂
    .power = **荒魂**は段に応じて3×3、5×5、7×7…を浄化し、範囲内の駒を壊します。
kind-friendship = 和魂
    .power = **和魂**は3×3を浄化し、同じ段以下の霊を昇段させます。
kind-love = 幸魂
    .power = **幸魂**は魂を2・4・6・8個生みます。
kind-wisdom = 奇魂
    .power = **奇魂**は幅1・3・5…マスの十字を浄化し、結界を張ります。
kind-harmony = 直霊
    .power = **直霊**は四魂をそれぞれ段と同じ数だけ集めて作ります。荒魂と同じ範囲を浄化して結界を張り、霊を昇段させ、魂を生みます。
soul = { $kind }
spirit = { $kind }{ $level }段
many-pieces = 駒{ $count }個

## Refusals

no-piece = { $place }に駒はありません。
no-spirit = 発動できるのは霊だけです。魂を合わせて作りましょう。
place-tainted = { $place }は穢れています。
place-taken = { $place }にはもう駒があります。
nothing-to-undo = 戻せる手がありません。
already-pure = この地はすでに清らかです。
board-lost = この盤面は失敗です。
no-such-move = この盤面では指せない手です。

## The board

title-lesson = ⛩️ 稽古{ $lesson }/{ $lessons }：{ $title }
title-level = ⛩️ ステージ{ $level }：{ $title }
welcome = 魂を合体させて霊を作り、発動して穢れをすべて浄化します。初めての方は1分の稽古からどうぞ。
score = **{ $moves }手 · { $par }** · { $left ->
        [1] **次の手で拡散**
       *[other] あと{ $left }手で拡散
    }
par = パー{ $par }
par-proven = 最短{ $par }手
details = 詳細
line-so-far = ここまで：`{ $line }`
spreads = { $moves ->
        [1] **次の手の後に拡散**
       *[other] **あと{ $moves }手で拡散**
    }
takes = { cells }を侵食
takes-pieces = { cells }と{ $pieces }を侵食
walled-in = 結界が四方を封鎖中
level-on = { $place }に{ $level }段
safe-on-wards = 結界の上で安全：{ $places }
ward-span = { $places }は拡散{ $spreads }回
ward-spans = 結界の残り：{ $spans }
stock = 魂：{ $souls }
next-spawns = 次に生まれる魂：{ $souls }

## What just happened

order-move = { $piece }の{ $from }→{ $to }移動
order-trigger = { $from }の{ $piece }の発動
command-move = { $piece }を{ $from }から{ $to }へ動かします。
command-trigger = { $from }の{ $piece }を発動します。
news-restarted = 最初の盤面に戻りました。
news-undone = 待った：{ $order }。
news-moved = { $piece }を{ $from }→{ $to }へ移動。
news-fused = { $piece } { $from }→{ $to }、魂{ $souls }個が{ $spirit }に合体。
news-triggered = { $from }の{ $piece }：{ $deeds }。
news-idle = { $from }の{ $piece }：変化なし。
deed-purified = { cells }浄化
deed-warded = { cells }に結界
deed-destroyed = { $pieces }を破壊
deed-raised = { $pieces }が昇段
deed-spawned = { $pieces }が誕生
news-spread = { $cells ->
        [0] 邪気の拡散を阻止。
       *[other] 邪気が{ cells }拡散。
    }
news-toll = 邪気が{ cells }拡散、{ $pieces }を破壊。
news-faded = 結界{ $wards }マスが消滅。

## A chosen piece

would = { $place }の{ $piece }を発動すると：
holding = { $place }の{ $piece }を選択中。
would-purify = { $cells ->
        [0] 浄化なし
       *[other] { cells }浄化
    }
would-destroy = { $pieces }を破壊
would-raise = { $pieces }が昇段
would-spawn = { $pieces }が誕生
would-ward = { cells }に結界
fuses-on = 合体先：{ $places }
cannot-fuse = まだ合体できません。先に魂を集めましょう。
goes = { $hand }から{ $target }へ動かします。
goes-fusing = { $hand }から{ $target }へ動かすと{ $spirit }になります。

## Controls

button-undo = 待った
button-restart = 最初から
button-hint = ヒント
button-trigger = 発動
button-back = 戻る
button-type = 手順入力
quick-menu = すぐに合体・発動…
quick-none = まだ合体できません
quick-trigger = { $place }の{ $spirit }を発動
quick-fuse = { $from }→{ $to } { $spirit }に合体
quick-carry = { $from }→{ $to } { $spirit }を移動
quick-and-trigger = { $move }して発動
quick-purifies = { cells }浄化
typed-label = 手順
typed-help = 移動はマス二つで `b2 c4`、発動は `発動 c4` か `t c4` と書きます。一つでも指せなければ、どれも指しません。
typed-nothing = 手が見つかりません。`b2 c4, 発動 c4` のように入力してください。
typed-form = 移動はマス二つ、発動は「発動」とマス一つで書きます。
typed-bad = 何も指していません。{ $step }番目の `{ $move }`：{ $cause }
start-level = ステージ{ $level }
next-level = 次のステージ
start-lessons = 稽古を始める
next-lesson = 次の稽古
choose-piece = 駒を選ぶ…
choose-another = 別の駒を選ぶ…
choose-among = 選ぶ：{ $span }
piece-doomed = 次の拡散で消滅
place-fuses = { $place } · { $spirit }に合体
place-doomed = この手の直後に邪気が来て消滅
place-reaches = ここから穢れ{ $cells }マスに届く
place-beside = { $pieces }の隣
move-to = { $place }の移動先…
move-to-likely = { $place }の移動先：おすすめ…
move-to-right = { $place }の移動先：右半分…
move-to-span = { $place }の移動先：{ $span }
move-to-either = { $place }の移動先：おすすめ、{ $span }

## The end

fate-purified = 地は清められました。
fate-overrun = 邪気が地を覆い尽くしました。
fate-stuck = 動かせる駒も、発動できる霊もありません。
fate-spent = 霊を作るだけの魂が残っていません。
score-good = { moves }、パー{ $par }：{ $against }！
score-won = { moves }、パー{ $par }：{ $against }。
score-lost = { moves }で失敗しました。パーは{ $par }です。
used-nothing = ヒントも待ったも使っていません。
used-help = この盤面では手助けを受けました。
used-undo = 待ったを使いました。
used-undos = 待ったを{ $undos }回使いました。
loss-waits = 待ったで続けるか、降参して失敗を確定してください。
card-beaten = ⭐ パー更新！
solution = 模範解答
solution-title = 📜 模範解答：{ moves }
solution-step = **手順{ $step }/{ $steps }：** { $command }
solution-before = 直前：{ $news }

## Hints

hint-title = 💡 ヒント
hint-pure = 地は清められ、もうすることはありません。
hint-none = ここからの勝ち筋は見つかりませんでした。ただし、ないとは限りません。
hint-undo = **{ $steps }回戻して**、{ $order }の直前へ。そこからなら勝てます。
    .button = { $steps }回戻す
hint-fusing = 合体で{ $piece }を作りましょう。
hint-triggering = 次は{ $piece }の出番です。
hint-more = 手を見る
hint-play = この手を指す
hint-wins = { $moves ->
        [0] もう動かさずに勝てます。
       *[other] あと{ $moves }手で勝てます。
    }

## Rules

help-title = ⛩️ 一霊四魂：ルール
help-rules =
    できるだけ少ない手数で、穢れたマスをすべて浄化します。
    駒は空きマスのどこへでも**移動**できます。同じ魂を3・4・5・6個つなぐと、1・2・3・4段の霊に**合体**します。霊は**発動**して使い、これは手数に入りません。
    数手ごとに邪気が1マス**拡散**し、駒を壊します。霊がなく、作ることもできなければ失敗です。
help-presses = 最初のメニューでは選ぶだけで合体や発動ができ、「手順入力」では複数の手をまとめて指せます。パーは見つかった最も短い手数で、証明済みなら「最短」と表示します。
help-caps = 昇段は5段までです（和魂と直霊は4段）。消える結界は段の数だけ拡散に耐えます。
help-legend =
    { $clean } 清浄 { $tainted } 穢れ { $threatened } 次に侵食
    { $warded } 結界：邪気は入れない
    { $fading } あと1回だけ拡散を防ぐ結界
    { $fuses } 合体 { $reached } 範囲 { $purified } 浄化
    { $destroyed } 破壊 { $raised } 昇段 { $spawned } 誕生

## Places. An omen opens the board, and nudges towards its spirit

place-ember-fields = 熾火の野
    .omen = 大きな一撃を放つだけの炎があります。場所をよく選びましょう。
place-bamboo-grove = 竹林
    .omen = 燃えるものは乏しくとも、竹の間に和魂が茂っています。
place-blossom-hill = 花の丘
    .omen = 必要な魂はまだありません。幸魂が連れてくるでしょう。
place-crystal-springs = 水晶の泉
    .omen = ここの奇魂は深く、いつもまっすぐに流れます。
place-rainbow-bridge = 虹の架け橋
    .omen = 四魂が集う場所です。直霊が次の直霊の種をまきます。

## Levels

level-map = ステージ一覧
levels-span = ステージ{ $first }〜{ $last }
stars-total = 星 { $stars }/{ $most }
stars-rule = 解くと星1つ、パー以内で2つ、手助けなしのパー以内で3つです。
chapter-courage = 渾身の一撃
    .idea = 荒魂は段が上がるほど遠くへ届きます。3個で合体する前に一考を。
chapter-chain = 高め合う霊
    .idea = 和魂は隣の霊を昇段させます。順番が肝心です。
chapter-wisdom = まっすぐな道
    .idea = 奇魂は十字に浄化します。一列に並ぶ邪気を探しましょう。
chapter-love = 種まき
    .idea = 必要な魂はまだありません。次に生まれる魂を見ましょう。
chapter-harmony = 四つを一つに
    .idea = 四魂を一つずつ集めると直霊になり、次の魂を生みます。
chapter-timing = 流れに抗う
    .idea = 拡散が盤面を変えます。そこまでの手数を数えましょう。
chapter-wards = 防衛線
    .idea = 一度には祓えません。結界で邪気を食い止めましょう。
chapter-mastery = 全き霊
    .idea = 三種の霊を、順に使いましょう。

## Lessons

lesson-1 = 三つそろえる
    .story = 巫女になった最初の朝、鳥居の下から穢れが忍び込みました。
    .teaching = 同じ魂二つの隣に魂を置くと、霊に合体します。E4の炎をC2へ動かし「発動」を押しましょう。
lesson-2 = 広がる前に
    .story = 昼には邪気が庭に入り、止まる気配がありません。
    .teaching = 数手ごとに邪気は隣のマスを奪います。霊も魂と同じく動かせて、発動は手数に入りません。合体、移動、発動です。
lesson-3 = 大きな集まり
    .story = 「焦るな」と老いた宮司。「四隅をひと息で祓うのだ」
    .teaching = 三つ並ぶとすぐ合体するので、隙間を残して最後に埋めます。四つで2段、五つで3段、六つで4段です。
lesson-4 = 荒魂は焼く
    .story = 荒ぶる魂は、敵と味方を見分けられません。
    .teaching = 荒魂は範囲内の駒をすべて壊します。霊を選んで範囲を確かめ、必要な魂を逃がしましょう。
lesson-5 = 和魂は支える
    .story = 和やかな魂は、戦うより助けることを好みます。
    .teaching = 和魂は3×3を浄化し、何も壊しません。隣にいる同じ段以下の霊は、1段上がります。
lesson-6 = 幸魂は恵む
    .story = 残る炎は二つだけ。あなたは幸をもたらす魂に祈ります。
    .teaching = 幸魂は浄化せず、上下に魂を生みます。段が高いほど多く、次に生まれる魂は盤面に表示されます。
lesson-7 = 辻
    .story = 邪気が二本の道を奪いました。奇しき魂は、その両方を見通します。
    .teaching = 奇魂は十字に浄化します。1段では自分のマスだけで、1段ごとに腕が1マス伸びます。
lesson-8 = 奇魂の壁
    .story = 峠では、邪気があなたより速く進みます。
    .teaching = 奇魂は十字に結界を張り、邪気は結界に入れません。先に峠をふさげば、時間は十分あります。
lesson-9 = 直霊
    .story = 四魂が調和すると、全き霊・直霊になります。目にする巫女はわずかです。
    .teaching = 四魂一つずつで直霊になります（二つずつで2段）。駒を壊さず周りを浄化し、結界と魂を生みます。二度作りましょう。
lesson-10 = 五段の境地
    .story = 谷全体が邪気に沈みました。最も猛き霊も、友なしでは及びません。
    .teaching = 合体は4段までです。4段の和魂で荒魂を5段に上げ、谷の奥へ運びましょう。
