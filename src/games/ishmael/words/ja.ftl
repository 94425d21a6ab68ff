# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

game-title = イシュメール
game-name = イシュメール
game-pitch = 定事務所イシュメールで絵柄を合わせ、光斬を放つゲーム。最善手を教えるコーチ付き
game-in-post = デイリー投稿にイシュメールを載せるかどうか（既定は載せる）
game-wins = ノーミスの戦闘
game-points = 正答率
game-ranking = 判断の良いほう、つまりミスによる損失が少ないほうの勝ちです。当てたヒット数は運に左右されるため、簡易ルールで同点のときだけ比べます。
game-scoring = デイリーの得点は正答率です。すべての判断が正しければ100点です。
won-by-decisions = 判断の差で決まりました。ミスによる平均の損失は勝者が{ $winner }ヒット、敗者が{ $loser }ヒットです。当てたヒット数は運に左右されるため、比べていません。
won-by-hits = 判断は互角だったため、当てたヒット数で決まりました。

## Names

suit-red = 赤
    .name = 松に鶴
suit-yellow = 黄
    .name = 芒に月
suit-blue = 青
    .name = 潤みに桜
suit-name = { $suit }（{ $name }）
suit-any = ランダム
skill-s1 = 鶴斬り
skill-s2 = 芒流し
skill-s3 = 桜閃
skill-defend = 花札混ぜ
skill-ego = EGO
card-name = { $card } { $name }（{ $suit }）
rules-simple = 簡易ルール
    .short = 簡易
    .help =
        🛡️ **守備**：表なら+1、絵柄は引き直します。🔮 **EGO**：必ず一致して+2です。どちらも1枚目を捨て、2枚目を残します。
        周期の途中で絵柄を変えるのは守備だけです。連続一致は周期が終わると途切れます。
rules-limbus = リンバスルール
    .short = リンバス
    .help =
        直前に使った色が次の絵柄になります。
        🛡️ **守備**：表なら+1。2枚とも捨てて絵柄を変えます。守備で周期が終わることはありません。🔮 **EGO**：青で+1、一致ならさらに+1。2枚目は残ります。
        連続一致は周期をまたいで続きます。
        -# ゲーム内の説明文に基づいており、実際の挙動とは照合していません。
move-first = 1枚目
move-second = 2枚目
move-defend = 守備
move-ego = EGO
move-rethink = 再考
move-anyway = 続行
slot-label = { $slot }：{ $card }
slot-name = { $slot }（{ $card }）

## Stored in rows, so these keep their ids and arguments for good

hits = { $hits }ヒット
percentage = { $points }%
amount = { NUMBER($cost, minimumFractionDigits: 2) }
amount-tiny = 0.01未満
budget = EGO { $ego }回
budget-unlimited = EGO無制限
progress = { $turn }/{ $turns }ターン、{ hits }
summary = { hits }、ミスの損失{ $cost }、正答率{ $points }%
summary-clean = { hits }、ミスなし、正答率{ $points }%
best-hits = 最多ヒット（{ $budget }）
best-accuracy = 最高正答率（{ $budget }）

## Options and refusals

option-turns = 戦闘の長さ（省略すると{ $turns }ターン）
    .set = { $value }ターン
option-ego = 戦闘中にEGOを使える回数（省略すると無制限。練習には{ $ego }回がおすすめ）
    .set = EGO { $value }回
option-rules = 簡易ルール（既定）か、リンバスカンパニーの人格の説明どおりのルールか
start-limbus = リンバスルール
option-coach = コーチが話すタイミング（省略すると毎手）
coaching-verdict = 毎手判定する
coaching-end = 終了後のみ
coaching-tutor = 指導：損な手の前に止める
refused-over = この戦闘は終わっています。
refused-tutor = コーチが待っています。「再考」か「続行」を選んでください。
refused-ego = EGOが残っていません。
refused-move = その行動は選べません。

## The board

turns = { $turns }ターン
board-title = { $turn }/{ $turns }ターン目 · { hits }
par = { $rules } パー{ $par }
goal = 絵柄を合わせ光札の威力を溜めます。{ $full }に届くか、{ $enough }以上で回数が尽きると、威力の数だけ光斬のコインを投げます。
free-ego = EGOが無制限なら毎ターン使うのが最善です。下で回数を決めると、選択に意味が生まれます。
budget-button = EGO { $ego }
tutor-wait = ✋ **{ $move }は{ $cost }ヒットの損です。** もっと良い行動があります。
hint = ヒント
why-button = 理由
table-suit = **絵柄：{ $suit }** · { $name }{ $streak ->
        [true] {" "}· 🔥 連続
       *[false] {""}
    }
bright = 光札 { $potencies } **威力{ $potency }** { $counts } **回数{ $count }**
deck = 山札 { $cards }
deck-empty = 山札なし
held = { $label }（保持）
ego-spent = EGOの残りなし
resources = 残り{ turns } · { $budget } · { $rules }
position =
    絵柄 { $suit } · 手札 { $offer }
    威力{ $potency } · 回数{ $count } · { $streak ->
        [true] 連続
       *[false] 連続なし
    }
    -# { $deck }
    -# { $resources }

## The last turn

outcome-heads = 表
outcome-tails = 裏
outcome-matched = 一致
outcome-mismatched = 不一致
coin-heads = ●
coin-tails = ○
recap-move = **{ $move }** { $outcome }
recap-mistake = **{ $move }** { $outcome } · −{ $cost }
recap-bright = 威力 { $from } → { $potency }（+{ $gain }）· 回数{ $count }
recap-used = { $card }使用
recap-discarded = { $cards }破棄
recap-stays = { $card }は1枚目のまま
recap-shifts = { $card }が1枚目へ
recap-reshuffled = 山札一新
recap-fizzle = 💨 光斬不発
recap-kozan = 💥 { $faces } **{ hits }**
recap-suit = 次は { $suit }
recap-new-suit = 新絵柄 { $suit }
verdict-equal = どの行動も同じ価値でした。
verdict-best = **最善手です。**
verdict-joint = **最善手の一つです。**
verdict-cost = **平均{ $cost }ヒットの損**

## The coach

hint-title = { $turn }ターン目のヒント
you-chose = 選んだ手：{ $move }
ranking-best = **{ $move }** { $hits }ヒット · 最善
ranking-worse = **{ $move }** { $hits }ヒット · 損失{ $cost }
ranking-odds = 光斬 { $kozan } · 最大光斬 { $full }
ranking-odds-ego = 光斬 { $kozan } · 最大光斬 { $full } · EGO { $spent }回
ranking-note = 最善を尽くした場合の期待値です。ヒットは残りの戦闘全体、光斬とEGOは今の周期のものです。

## A reason: what the better move does, what decides, and what becomes of EGO

why = { $first }{ $decider }{ $ego }
why-does = 最善は{ $move }：{ $effect }。
why-sets-up = 最善は{ $move }：{ $effect }、次の一致率{ $odds }。
why-gains = +{ $gain }
why-coin = 表なら+1
why-fires = 光斬×{ $coins }
why-fires-more = 光斬×{ $coins }以上
why-fires-on-heads = 表なら光斬×{ $coins }
why-by-kozan = 光斬の確率が{ $other }から{ $best }に上がります。
why-by-full = 最大光斬の確率が{ $other }から{ $best }に上がります。
why-by-hits = この周期のヒットが{ $other }から{ $best }に増えます。
why-by-thrift = この周期のEGOが{ $other }回から{ $best }回に減ります。
why-by-tempo = この周期が{ $other }ターンから{ $best }ターンになります。
why-by-setup = 以降のヒットが{ $other }から{ $best }に増えます。
why-ego-free = EGOは使い放題です。
why-ego-spends = EGO温存の価値は{ $worth }だけです。
why-ego-saves = EGO温存に{ $worth }の価値があります。
why-ego-wastes = ここではEGOが活きません。
why-nothing = 戦闘終了までに光斬へ届かないので、どの行動でも構いません。
why-equal = ここではどの行動も同じ価値です。

## The review

review-title = { turns }で{ hits }
review-sum =
    { "**" }{ hits }** = パー − ミス { $sign } 運
    -# { $par } − { $lost } { $sign } { $luck }
review-given-up = { turns }で降参しました。ミスの損失は{ $lost }ヒットです。
accuracy-none = この戦闘には差のつく選択がありませんでした。
accuracy-flawless = **正答率{ $share }** · 🏆 ノーミス
accuracy = **正答率{ $share }** · 要所{ $mattered }回中{ $right }回正解
mistake = { $turn }ターン目：{ $move } 損失{ $cost }
mistakes-other = ほか{ $others }回 損失{ $cost }
retry-button = { $turn }ターン目を解き直す
retry-title = { $turn }ターン目の解き直し
retry-question = 選んだのは{ $move }でした。もっと良い手は？
retry-menu = 解き直すターンを選ぶ…

## Help

help-title = イシュメール：遊び方
help =
    💥 **光斬**をできるだけ多く当てましょう。周期は{ $count }ターン（光札の**回数**）が過ぎるか、**威力**が{ $full }になると終わります。{ $enough }以上で終われば光斬が威力の数だけコインを投げ、それぞれ{ $chance }で当たります。新しい周期の絵柄はランダムです。
    { "**" }札**が絵柄と一致すると（緑のボタン）+1。S3は絵柄を問わずさらに+1。使わなかった札は、同じ色でなければ捨てられます。🔥 続けて一致するとさらに+1です。
    { $deck }
    -# 各行動には得る威力と、→ 次の絵柄か 💥 光斬が表示されます。パーは最善手を続けた場合の平均ヒット数です。✅ 最善 · 🔘 すべて同じ · ⚠️ 損失{ $blunder }未満 · ❌ それ以上
thumb-title = コツ
thumb-intro = EGOの回数に限りがあるときは、上から最初に当てはまるものに従います。
thumb-outro = { $turns }ターン・EGO { $ego }回ならパーの{ $share }に届きます。例外は `/drill` で学べます。
thumb-use-up = 回数1のとき、残り{ $full }ターンにつき1回以上の割合でEGOがあれば使います。
thumb-top-up = 威力{ $enough }以上なら光斬は確定です。一致する札か、なければS3で上乗せします。
thumb-top-coin = 威力{ $enough }以上でそうした札がなければ、守備でコインを狙い、EGOは残します。
thumb-match = 絵柄と一致する札を出します。
thumb-ego = 回数2のとき、または回数1で威力があるときはEGOを使います。回数3では使いません。
thumb-s3 = どの絵柄でも+1になるS3を出します。
thumb-defend = それ以外は守備します。
thumb-rescue = どちらの札でも光斬が出ず、EGOなら出るときは使います。
thumb-stall = 回数1か0で威力があり、光斬を出せる札がなければ守備します。守備では周期が終わりません。
thumb-blue = 絵柄が青ならEGOを使います。
thumb-fire = 光斬が出る札を出します。

## /drill

drill-description = 自分の過去のミスも含め、イシュメールの難しい局面を練習します
drill-title = ドリル · { $streak }連続正解
drill-title-best = ドリル · { $streak }連続正解（最高{ $longest }）
drill-revisit = 🔁 以前まちがえた問題です。
drill-question = **最善の行動は？**
drill-next = 次の問題
drill-stale = 前の問題なので記録しませんでした。
drill-topic = テーマ：{ $theme }{ $due ->
        [0] {""}
       *[other] {" "}· 復習{ $due }問
    }
theme-defend = 守備の使いどころ
theme-ego = EGOの使いどころ
theme-match = 一致の仕込み
theme-deck = 山札の読み
drill-theme = テーマを一つに絞ります（省略すると苦手を中心にすべて）
drill-button = ドリル
report-title = 1手あたりの損失 · { $rules }、直近{ $battles }戦
report-theme = { $theme }：**{ $loss }**{ $trend ->
        [better] {" "}↓ 改善
        [worse] {" "}↑ 悪化
        [level] {" "}→ 横ばい
       *[none] {""}
    }
report-drill = ドリル：{ $theme }（{ $rules }）
poll-title = 今日の一手：最善の行動は？

## What may be typed into /coach. Commas part names that mean the same

typed-true = はい
    .others = あり, 有り, 連続
typed-false = いいえ
    .others = なし, 無し, 連続なし
typed-none = なし, 無し, 空
typed-unlimited = 無制限, 無限
typed-uses = { $ego }回
typed-skill = スキル

## /coach

ask-description = イシュメールの好きな局面で最善の行動を尋ねます
ask-title = コーチ
ask-suit = 今の絵柄
ask-card-first = 1枚目の札
ask-card-second = 2枚目の札
ask-potency = 今の光札の威力
ask-count = 光札の回数：この周期の残りターン（開始時は{ $full }）
ask-streak = 前のターンに一致したかどうか（はい・いいえ）
ask-ego = EGOの残り回数（省略すると{ $ego }回）
ask-turns = このターンを含む残りターン数（省略すると{ $turns }ターン戦の最初の周期）
ask-deck = 山札の残り：S1・S2・S3の枚数（2 2 1）、一覧（S1 S1 S3）、または「なし」
ask-bad-deck = 山札を読み取れませんでした。残っているS1・S2・S3の枚数（`2 2 1`）、札の一覧（`S1 S1 S3`）、または `なし` を入力してください。
ask-unread = `{ $name }` を読み取れませんでした。使える値：{ $choices }
ask-impossible = ありえない局面です。{ $fault }
assumed = 仮定：{ $list }
assumed-streak = 連続あり（この威力に必要）
assumed-no-streak = 連続なし
assumed-ego = 残り{ $budget }
assumed-turns = 残り{ turns }
assumed-deck = シャッフルして配った直後の山札
fault-opening-potency = 回数{ $count }は周期の最初のターンなので、威力は0のはずです。
fault-opening-streak = 回数{ $count }は周期の最初のターンなので、連続はありません。
fault-full = 威力{ $potency }なら周期はすでに終わっています。
fault-spent = 回数0なら周期はすでに終わっています。
fault-empty-streak = 連続中なら前のターンに一致しているので、威力は1以上のはずです。
fault-early = 回数{ $count }は周期の2ターン目なので、威力は最大{ $most }です。
fault-needs-streak = 回数{ $count }で威力{ $potency }になるには前のターンの一致が必要なので、連続のはずです。
fault-deck-size = 2枚目はこの山札から引いたので、残りは最大{ $most }枚です。
fault-copies = { $skill }は全部で{ $all }枚しかないので、{ $left }枚残ることはありません。
fault-copies-offered = { $skill }は全部で{ $all }枚しかありませんが、手札に{ $offered }枚、残りの山札に{ $left }枚と指定されています。
