# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

game-title = 一霊四魂
game-name = 一霊四魂
game-pitch = 魂を合わせて霊を生み、穢れが広がる前に地を浄化するパズル
game-in-post = デイリー投稿に一霊四魂を載せるかどうか（既定は載せる）
game-wins = 浄化した地
game-points = パーに対する得点
game-ranking = 少ない手数で浄化したほうが上位で、同じ手数なら待ったの少ないほうが上位です。
game-scoring = パーどおりの浄化で100点、短ければ最大120点、長ければ減点です。待った1回につき2点引かれ、失敗は0点です。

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

## Pieces. No message that stands beside a board opens with a piece, whose tile would read as a row

kind-courage = 荒魂
    .power = **荒魂**の霊{ $spirit }は{ $souls }の魂から作ります。1段で3×3、2段で5×5というように周りを浄化し、範囲内の駒をすべて壊します。
kind-friendship = 和魂
    .power = **和魂**の霊{ $spirit }は{ $souls }の魂から作ります。3×3を浄化し、範囲内にいる同じ段以下の霊を1段上げます。
kind-love = 幸魂
    .power = **幸魂**の霊{ $spirit }は{ $souls }の魂から作ります。浄化はせず、周りに新しい魂を1段につき2個、最大8個生みます。
kind-wisdom = 奇魂
    .power = **奇魂**の霊{ $spirit }は{ $souls }の魂から作ります。十字に浄化して結界を張ります。1段では自分のマスだけで、1段ごとに四方へ1マス伸びます。
kind-harmony = 直霊
    .power = **直霊**{ $spirit }は、四魂{ $souls }がちょうど一つずつつながると生まれます（二つずつで2段）。荒魂と同じ範囲を何も壊さずに浄化して結界を張り、範囲内の霊を1段上げ、幸魂のように魂を生みます。
soul = { $kind }
spirit = { $kind }{ $level }段
many-pieces = 駒{ $count }個
counted-souls = { $piece }{ $count }個
counted-spirits = { $piece }の霊{ $count }体
souls-on = { $cells }の{ $piece }{ $count }個
spirits-on = { $cells }の{ $piece }

## Refusals

no-piece = { $cell }に駒はありません。
no-spirit = 発動できるのは霊だけです。魂を合わせて作りましょう。
cell-tainted = { $cell }は穢れています。
cell-taken = { $cell }にはもう駒があります。
nothing-to-undo = 戻せる手がありません。
already-pure = この地はすでに清らかです。
board-lost = この盤面は失敗です。
no-such-move = この盤面では指せない手です。

## The board

title-lesson = ⛩️ 稽古{ $lesson }/{ $lessons }：{ $title }
title-level = ⛩️ ステージ{ $level }：{ $title }
title-seeded = ⛩️ { $title } · { $difficulty }
moves-made = **現在{ moves }**です。
par = パー（既知の最短手数）は{ moves }です。
    .proven = パー（可能な最短手数）は{ moves }です。
how-to = 同じ魂を三つつなげて霊に合体させ、発動して周りのマスを浄化しましょう。
    .trigger = 霊を発動すると、周りのマスに力を使って消えます。霊を選ぶと効果を確かめられます。
tip = コツ：{ $text }
newcomer = 初めての方は、1分で終わる稽古からどうぞ。
goal = 浄化する穢れ{ $tainted }は**残り{ $cells }マス**です。
threatened = 縞模様のマス
    .unicode = { $threatened }のマス
spread-when = { $moves ->
        [1] **次の手の直後**に
       *[other] あと{ $moves }手で
    }
spread = 穢れは{ $when }{ $threatened }へ広がります。
spread-held = 穢れは{ $when }広がろうとしますが、結界が防ぎます。
spread-walled-in = 結界が穢れを四方から封じています。
spread-destroys = そのとき{ $cells }の駒{ $count }個が壊されます。
wards-key = 結界{ $warded }には穢れが入れません。
spread-fades = 消える結界{ $fading }{ $wards }マスは、次の拡散を防ぐと消えます。
spirits-held = 手持ちの霊は{ $pieces }です。
next-spawns = 幸魂か直霊を発動すると、この順に魂が生まれます：{ $souls }
trigger-now = いま{ $cell }を発動すると：{ $effects }。霊は消えますが、手数には入りません。
    .wins = いま{ $cell }を発動すると、残りをすべて浄化して勝ちです。
spawns-wasted = ほかの{ $count }個は穢れたマスに生まれて失われます。

## Details

details-pieces = **盤上の駒**
details-interval = 穢れは{ $moves }手ごとに広がります。
details-doomed = 次の拡散で{ $cells }の駒が壊されます。
details-permanent = この盤面の結界は消えません。
details-fading = この盤面の結界はやがて消えます。新しい結界は、霊の段の数だけ拡散を防ぎます。
details-wards = { $cells }に結界があります。
    .fading = { $cells }の結界は、あと{ $spreads }回拡散を防ぎます。
details-steps = ここまでの手順：`{ $line }`
    .last = 直近{ $count }回の手順：`{ $line }`

## What just happened

phrase-move = { $from }の{ $piece }を{ $to }へ動かす
phrase-trigger = { $from }の{ $piece }を発動する
instruction-move = { $from }の{ $piece }を{ $to }へ動かします。
instruction-trigger = { $from }の{ $piece }を発動します。
news-restarted = 最初の盤面に戻りました。
news-undone = { $step }前に戻しました。
news-moved = { $from }の{ $piece }を{ $to }へ動かしました。
news-fused = { $from }の{ $piece }を{ $to }へ動かし、魂{ $souls }個が{ $spirit }の霊に合体しました。
news-triggered = { $from }の{ $piece }を発動しました。
news-idle = 何も変わりませんでした。
news-purified = { cells }を浄化しました。
news-warded = { cells }に穢れを防ぐ結界を張りました。
news-destroyed = 範囲内の{ $pieces }が壊れました。
news-raised = 1段上がって{ $pieces }になりました。
news-spawned = 新たに{ $pieces }が生まれました。
news-spread = { $cells ->
        [0] 結界が穢れの拡散を防ぎました。
       *[other] 穢れが{ cells }に広がりました。
    }
    .destroying = 穢れが{ cells }に広がり、{ $pieces }を壊しました。
news-faded = 結界が{ $wards }マス消えました。

## Previews

chosen-soul = { $cell }の{ $piece }を持ち上げました（{ $lifted }の印）。
chosen-spirit = { $cell }の{ $piece }を選びました。動かすか、その場で発動してください。発動した霊は消えます。
fuses-on = { $cells }（{ $fuses }の印）に置くと、{ $spirit }の霊に合体します。
    .harmony = { $cells }（{ $fuses }の印）に置くと、四魂がつながって{ $spirit }の霊に合体します。
cannot-fuse = まだ霊に合体できる場所がありません。同じ魂を三つか、四魂を一つずつ集めましょう。
would-purify = { $cells ->
        [0] ここで発動しても、浄化されるマスはありません。
       *[other] ここで発動すると、{ cells }を浄化します（{ $purified }の印）。
    }
would-reach = 範囲内の空きマスは{ $reached }の印です。
would-ward = 範囲内のすべてのマスに、穢れを防ぐ結界を張ります。
would-destroy = また、{ $pieces }を壊します（{ $destroyed }の印）。
would-raise = また、{ $pieces }を1段上げます（{ $raised }の印）。
would-spawn = 新たに{ $pieces }を生みます（{ $spawned }の印）。
goes = 盤面の{ $lifted }から{ $target }への移動です。
goes-fusing = そこで{ $spirit }に合体します。
trigger-here = 発動すると{ $effects }
trigger-there = そこで発動すると{ $effects }
effect-none = 効果なし
effect-purified = { $count }マスを浄化
effect-warded = { $count }マスに結界
    .full = { $count }マスに穢れを防ぐ結界
effect-destroyed = 自分の駒{ $count }個を破壊
    .full = { $cells }の自分の駒{ $count }個を破壊
effect-raised = 霊{ $count }体が昇段
effect-spawned = 駒{ $count }個が誕生
    .full = { $pieces }が誕生

## Controls

button-undo = 待った
button-restart = 最初から
button-hint = ヒント
button-trigger = { $cell }を発動
    .none = 発動できる霊なし
    .unchosen = 霊を選ぶと発動可能
button-cancel = 駒を選び直す
button-type = 手順入力
button-details = 盤面の詳細
move-name = { $from }を{ $to }へ移動
start-level = ステージ{ $level }を遊ぶ
    .instead = 代わりにステージ{ $level }へ
next-level = 次のステージ
start-lessons = 稽古を始める
next-lesson = 次の稽古
choose-piece = 動かす魂を選ぶ
    .or-spirit = 動かす駒か発動する霊を選ぶ
    .columns = { $first }〜{ $last }列の駒を選ぶ
piece-doomed = ここにいると次の拡散で壊されます
move-to = { $cell }の移動先を選ぶ
    .columns = { $cell }を{ $first }〜{ $last }列のマスへ動かす
cell-fuses = { $cell } · { $spirit }に合体
cell-doomed = この手の直後に穢れがここへ広がり、壊されます
cell-beside = { $cells }にある同じ魂の隣です
quick-menu = 簡単操作：霊の{ $verbs }
    .trigger = 発動
    .fuse = 合体
    .carry = 移動
quick-trigger = { $from }の{ $spirit }を発動
quick-fuse = { $spirit }に合体：{ $from }を{ $to }へ移動
quick-carry = { $from }の{ $spirit }を{ $to }へ動かして発動

## Typed moves

typed-triggers = 発動 はつどう トリガー
typed-label = 手順
typed-example = `b2をc4へ動かしてc4を発動`
typed-help = { typed-example } のように、または短く `b2 c4, 発動 c4` のように、一つ以上の手を入力します。一つでも指せなければ、どれも指しません。
typed-nothing = 手が見つかりません。{ typed-example } のように入力してください。
typed-incomplete = 移動にはマスが二つ、発動にはマスが一つ必要です。
typed-off-board = この盤面に{ $cell }のマスはありません。
typed-word = 「{ $word }」はマスの名前でも、入力できる手でもありません。
typed-bad = { $step }番目の `{ $move }`：{ $cause }「手順入力」を押すと、入力した手順を直せます。

## The end

outcome-purified = **成功です**。地は清められました。
outcome-overrun = **失敗です**。穢れが地を覆い尽くしました。
outcome-stuck = **失敗です**。動かせる駒も、発動できる霊もありません。
outcome-spent = **失敗です**。霊を作るだけの魂が残っていません。
score-won = { moves }かかりました（{ $against }）。
score-lost = { moves }指して、穢れが{ $cells }マス残りました。
used-nothing = ヒントも待ったも使っていません。
used-help = この盤面では手助けを受けました。
used-undo = 「待った」か「最初から」を使いました。
used-undos = 待ったを{ $undos }回使いました。
loss-waits = まだ失敗は記録されていません。待ったで続けるか、降参して失敗を確定してください。
card-beaten = ⭐ パー更新！
why-purified = すべてのマスを浄化したのは勝者だけでした。
why-moves = 勝者は{ moves }、相手は{ $others }手かかりました。
why-undos = どちらも{ moves }でしたが、待ったは勝者が{ $undos }回、相手が{ $others }回でした。

## The par solution

solution = 模範解答を見る
solution-title = 📜 模範解答：{ moves }
solution-step = **手順{ $step }/{ $steps }**：{ $instruction }
solution-first = 最初の手
solution-previous = 前へ
solution-next = 次へ
solution-last = 最後へ

## Hints

hint = **ヒント**：{ $text }
hint-none = ここからの勝ち筋は見つかりませんでした。ただし、ないとは限りません。
hint-undo = { $steps }回戻して、{ $step }直前に戻りましょう。そこからなら勝てます。
    .button = { $steps }回戻す
hint-fusing = 合体で{ $piece }を作りましょう。
hint-triggering = 次は{ $piece }の出番です。
hint-wins = { $moves ->
        [0] もう動かさずに勝てます。
       *[other] あと{ $moves }手で勝てます。
    }
hint-show = 次の手を見る
hint-play = この手を指す
hint-close = ヒントを閉じる

## Rules

help-rules =
    あなたは巫女です。邪気に穢されたマス{ $tainted }を、できるだけ少ない手数ですべて浄化しましょう。

    { "**" }移動**：駒（魂と霊）は、穢れていない空きマスなら、どれだけ遠くへでも動かせます。

    { "**" }合体**：魂{ $souls }を動かして、同じ魂が縦横に三つ以上つながると霊になります。三つで1段、四つで2段、五つで3段、六つで4段です。

    { "**" }発動**：霊は周りのマスに力を使って消えます。発動は手数に入りません。

    { "**" }拡散**：穢れは数手ごとに、隣にある{ $threatened }へ広がり、その上の駒を壊します。

    霊がなく、作ることもできなければ失敗です。
    .title = ⛩️ 一霊四魂：ルール
help-spirits = 魂は盤面の上に書かれた順に生まれます。駒のあるマスは飛ばし、穢れたマスに生まれるはずの魂は失われます。昇段は5段までです（和魂と直霊は4段）。5段の幸魂は、1段の霊も1体残します。
    .title = ⛩️ 五つの霊
help-legend =
    マスはC4のように、上の文字と左の数字で呼びます。
    { $clean } 清らかなマス
    { $tainted } 穢れたマス
    { $threatened } 次の拡散で穢れるマス
    { $warded } 穢れが入れない結界
    { $fading } あと1回だけ拡散を防いで消える結界

    駒を選んだりヒントを見たりすると、起こることが盤面に示されます。
    { $lifted } 動かす駒
    { $target } 動かす先
    { $fuses } 置くと合体するマス
    { $reached } 霊の範囲内の空きマス
    { $purified } 浄化されるマス
    { $destroyed } 壊れる駒
    { $raised } 1段上がる霊
    { $spawned } 新しい駒が生まれるマス
    .title = ⛩️ 盤面の見方
help-controls =
    メニューで駒を選び、次にマスを選びます。**簡単操作**は一度選ぶだけで霊の発動、合体、移動してからの発動ができますが、最善の手とは限りません。**手順入力**では複数の手をまとめて指せます。

    { "**" }待った**は移動か発動を一つ戻します。**ヒント**はまず方針を、次に指す手を教えます。
    .title = ⛩️ 操作と得点
help-par = パーは、知られている最も短い勝ち筋の手数です。

## Places. An intro is a tip that points towards the spirit that it needs

place-ember-fields = 熾火の野
    .intro = 荒魂{ $souls }は、一度に多く合体させるほど広く浄化します。
place-bamboo-grove = 竹林
    .intro = 和魂{ $souls }から作った霊は、隣の霊の段も上げます。
place-blossom-hill = 花の丘
    .intro = 幸魂{ $souls }から作った霊は、足りない魂を生みます。
place-crystal-springs = 水晶の泉
    .intro = 奇魂{ $souls }を四つ以上合わせた霊は、十字に浄化します。
place-rainbow-bridge = 虹の架け橋
    .intro = 四魂{ $souls }を一つずつつなぐと、浄化して魂も生む直霊になります。

## Levels

levels = ステージ
level-map = ステージ一覧
levels-chapter = **ステージ{ $first }〜{ $last }：{ $title }**
levels-menu = ステージ{ $first }〜{ $last }から選んで遊ぶ
levels-item = ステージ{ $level } { $stars }
stars-total = 全{ $levels }ステージ中{ $solved }ステージを解き、星を{ $most }個中{ $stars }個集めました。
stars-rule = ステージを解くと星1つ、パー以内で2つ、その挑戦で待ったもヒントも使わずパー以内なら3つです。何度でも挑戦できます。
stars-at-stake = { $stars ->
        [3] 待ったもヒントも使わずパー以内で解くと、星3つです。
        [2] 手助けを受けたので、今回は星2つまでです。
       *[1] パーを超えたので、今回は星1つまでです。
    }
stars-retry = 「最初から」で星3つに再挑戦できます。
stars-earned = { $stars ->
        [3] 星を3つすべて獲得しました：{ $drawn }
        [2] 星を2つ獲得しました：{ $drawn } 待ったもヒントも使わずに解き直すと3つになります。
       *[1] 星を1つ獲得しました：{ $drawn } パー以内で解き直すと増えます。
    }
chapter-courage = 渾身の一撃
    .idea = 荒魂は段が上がるほど遠くへ届きます。3個で合体する前に一考を。
chapter-chain = 高め合う霊
    .idea = 和魂は隣の霊を昇段させます。順番が肝心です。
chapter-wisdom = まっすぐな道
    .idea = 奇魂は十字に浄化します。一列に並ぶ穢れを探しましょう。
chapter-love = 種まき
    .idea = 必要な魂はまだありません。次に生まれる魂を見ましょう。
chapter-harmony = 四つを一つに
    .idea = 四魂を一つずつ集めると直霊になり、次の魂を生みます。
chapter-timing = 流れに抗う
    .idea = 拡散が盤面を変えます。そこまでの手数を数えましょう。
chapter-wards = 防衛線
    .idea = 一度には祓えません。結界で穢れを食い止めましょう。
chapter-mastery = 全き霊
    .idea = 三種の霊を、順に使いましょう。

## Lessons

first-step = **E4の魂{ $soul }をC2へ動かし、「発動」を押しましょう。**
lesson-1 = 三つそろえる
    .story = 巫女になった最初の朝、鳥居の下から穢れが忍び込みました。
    .teaching = 同じ魂が三つつながると、霊に合体します。霊を発動すると周りのマスが浄化されます。穢れは数手ごとに広がり、{ $threatened }が次に広がる場所です。
lesson-2 = 広がる前に
    .story = 昼には穢れが庭に入り、止まる気配がありません。
    .teaching = 穢れは{ $threatened }へ広がり、その上の駒を壊します。霊も魂と同じく動かせて、発動は手数に入りません。霊を作り、穢れのそばへ動かして発動しましょう。
lesson-3 = 大きな集まり
    .story = 「焦るな」と老いた宮司。「四隅をひと息で祓うのだ」
    .teaching = 多く合体するほど、霊は遠くへ届きます。四つで2段、五つで3段、六つで4段です。三つつながるとすぐ合体するので、隙間を残して最後に埋めましょう。
lesson-4 = 荒魂は焼く
    .story = 荒ぶる魂は、敵と味方を見分けられません。
    .teaching = 荒魂は範囲内の駒をすべて壊します。霊を選んで範囲を確かめ、必要な魂を逃がしましょう。
lesson-5 = 和魂は支える
    .story = 和やかな魂は、戦うより助けることを好みます。
    .teaching = 和魂は3×3を浄化し、何も壊しません。隣にいる同じ段以下の霊は、1段上がります。
lesson-6 = 幸魂は恵む
    .story = 残る炎は二つだけ。あなたは幸をもたらす魂に祈ります。
    .teaching = 幸魂は浄化せず、上下に魂を生みます。段が高いほど多く、生まれる順番は盤面の上に書かれています。
lesson-7 = 辻
    .story = 穢れが二本の道を奪いました。奇しき魂は、その両方を見通します。
    .teaching = 奇魂は十字に浄化します。1段では自分のマスだけで、1段ごとに腕が1マス伸びます。
lesson-8 = 奇魂の壁
    .story = 峠では、穢れがあなたより速く進みます。
    .teaching = 奇魂は十字に結界{ $warded }も張ります。穢れは結界に入れないので、先に峠をふさげば時間は十分あります。
lesson-9 = 直霊
    .story = 四魂が調和すると、全き霊・直霊になります。目にする巫女はわずかです。
    .teaching = 四魂一つずつで直霊になります（二つずつで2段）。駒を壊さず周りを浄化し、結界と魂を生みます。二度作りましょう。
lesson-10 = 五段の境地
    .story = 谷全体が穢れに沈みました。最も猛き霊も、友なしでは及びません。
    .teaching = 合体は4段までです。4段の和魂で荒魂を5段に上げ、谷の奥へ運びましょう。
