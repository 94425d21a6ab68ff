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
skill-s1 = 鶴斬り
skill-s2 = 芒流し
skill-s3 = 桜閃
skill-name = スキル{ $number }「{ $name }」
card-name = { $colour }の札：{ $skill }
offer-name = { $first }・{ $second }
rules-simple = 簡易ルール
    .help =
        🛡️ **守備**は半分の確率で威力を1上げ、絵柄を引き直します。
        🔮 **EGO**は必ず一致し、威力を2上げます。戦闘によっては使える回数に限りがあります。
        どちらも1枚目を捨て、2枚目を残します。周期の途中で絵柄を変えるのは守備だけで、連続一致は周期が終わると途切れます。
rules-limbus = リンバスルール
    .help =
        🛡️ **守備**は半分の確率で威力を1上げ、札を2枚とも捨てて絵柄を変えます。回数が0でも周期は終わりません。
        🔮 **EGO**は青です。威力を1上げ、絵柄が青ならさらに1上げます。1枚目を捨て、2枚目を残します。戦闘によっては使える回数に限りがあります。
        札やEGOを使うと、その色が次の絵柄になります。連続一致は次の周期へ続きます。
        -# リンバスカンパニーの説明文に基づいており、実際の挙動とは照合していません。
move-first = 1枚目
move-second = 2枚目
move-defend = 守備
move-ego = EGO
move-rethink = 考え直す
move-anyway = そのまま進める
slot-label = { $slot }の札：{ $colour }
slot-name = { $slot }の札（{ $colour }）
past-card = { $colour }の札
    .twin = 2枚あった{ $colour }の札の片方
turns = { $turns }ターン
hits-average = { $hits }ヒット
hits-under = { $hits }ヒット未満
sentence-gap = { "" }
note-gap = 、

## Stored in rows, so these keep their ids and arguments for good

hits = { $hits }ヒット
percentage = { $points }%
amount = { NUMBER($cost, minimumFractionDigits: 2) }ヒット
amount-tiny = 0.01ヒット未満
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
option-ego = 戦闘中にEGOを使える回数（省略すると{ $ego }回）
    .set = EGO { $value }回
option-unlimited = EGOを無制限に使う（省略すると制限あり）
option-rules = リンバスカンパニーの人格の説明どおりのルール（既定）か、簡易ルールか
start-simple = 簡易ルールで戦闘を始める
option-coach = コーチが話すタイミング（省略すると毎手）
coaching-verdict = 毎手判定する
coaching-end = 終了後のみ
coaching-tutor = 指導：損な手の前に止める
coaching-tutor-costly = { coaching-tutor }
refused-over = この戦闘は終わっています。
refused-tutor = コーチが待っています。「考え直す」か「そのまま進める」を選んでください。
refused-ego = EGOが残っていません。
refused-move = その行動は選べません。
refused-code-budget = このコードはEGOの回数が決まっています。`unlimited-ego` を外してプレイしてください。
refused-both-budgets = `ego` は回数を制限し、`unlimited-ego` は制限をなくします。どちらか一方だけ指定してください。

## The board

board-title = { $turn }/{ $turns }ターン目 · { hits }
goal = できるだけ多くヒットさせましょう。絵柄と同じ色の札を出すと**威力**が溜まります。威力が{ $full }に届くか、残りターンを示す**回数**が尽きると周期が終わります。そのとき威力が{ $enough }以上なら、必殺技の**光斬**が威力の数だけコインを投げ、表の数がヒットになります。
goal-terms =
    .limbus = この戦闘は{ turns }、{ $budget }で、ゲーム「リンバスカンパニー」に沿った{ rules-limbus }です。
    .simple = この戦闘は{ turns }、{ $budget }で、ゲーム「リンバスカンパニー」を単純にした{ rules-simple }です。
goal-simple = { rules-simple }は、それをより単純にしたものです。
goal-free-ego = EGOが無制限なら毎ターン使うのが最善です。回数を決めると、選択に意味が生まれます。
goal-newcomer = 初めての方は、講座で順に学べます。
switch-to = { $rules }・{ $budget }に切り替える
switch-menu = ほかのルールやEGO回数に切り替える…
tutor-wait = ✋ **{ $move }は平均{ $cost }の損です。** もっと良い手があります。
hint = ヒント
why-button = なぜ？ 数値を見る
    .last = なぜ？ 前のターンの数値
ego-left = EGO（残り{ $ego }回）

## A position, and what each move would do

resources = { $rules }、残り{ turns }、{ $budget }。
table-suit = **絵柄：{ $suit }**
table-potency = **威力{ $potency }/{ $full }**：{ $enough }以上で周期を終えると必殺技の光斬がヒット
    .enough = **威力{ $potency }/{ $full }**：周期が終わると必殺技の光斬がヒット
table-count = **回数{ $count }**：あと{ $count }ターンで周期が終わり威力はリセット
    .last = **回数{ $count }**：このターンで周期が終わり威力はリセット
    .attack = **回数{ $count }**：札かEGOで周期が終わり威力はリセット、守備なら続行
    .cut = **回数{ $count }**：戦闘が先に終わるため、威力{ $full }でしか周期は終わらない
table-streak = 🔥 **連続一致**：続けて一致すると威力がさらに+1（各手の数値に含みます）
table-deck = 山札の残り：{ $cards }
    .guess = 山札の残り（推定）：{ $cards }
deck-empty = なし（次は新しい山札）
deck-copies = { $colour }{ $copies }枚
table-move = **{ $label }**：{ $effect }
    .noted = **{ $label }**（{ $notes }）：{ $effect }
table-same = **{ $label }**：1枚目と同じ札なので、どちらのボタンでも結果は同じ
table-no-ego = **EGO**（特殊技）：残りなし
note-match = 絵柄と一致
note-ego = 回数限定の特殊技
    .unlimited = 特殊技
note-any-suit = どの絵柄でも威力獲得
note-held = 持ち越し
gain = { $gain ->
        [0] 威力そのまま
       *[other] 威力+{ $gain }
    }
gain-coin = 半分の確率で威力+1
effect-kozan = { $gain }、続けて光斬（コイン{ $coins }枚、表の数だけヒット）
    .either = { $gain }、続けて光斬（コイン{ $fewer }枚か{ $coins }枚、表の数だけヒット）
    .maybe = { $gain }、上がれば光斬（コイン{ $coins }枚、表の数だけヒット）
effect-ends = { $gain }、ヒットなしで周期終了
effect-suit = { $gain }、絵柄は{ $suit }に変化
effect-changes = { $gain }、絵柄と札2枚が入れ替わる
effect-redraws = { $gain }、絵柄は引き直し

## The last turn

recap-matched = 前のターンは{ $move }を使い、{ $suit }の絵柄と一致しました。
recap-mismatched = 前のターンは{ $move }を使い、{ $suit }の絵柄とは一致しませんでした。
    .gains = 前のターンに使った{ $move }は{ $suit }の絵柄と不一致でしたが、どの絵柄でも威力を得ます。
recap-heads = 前のターンは守備をして、威力を賭けたコインは表でした。
recap-tails = 前のターンは守備をして、威力を賭けたコインは裏でした。
recap-bright = { $potency }、回数は{ $count }になりました。
recap-rose = 威力は{ $gain }上がって{ $potency }
recap-stayed = 威力は{ $potency }のまま
recap-cards =
    .other-goes = 出した札はなくなり、残った{ $other }の札は捨てました。
    .other-stays = 出した札はなくなり、もう片方は1枚目のままです。
    .other-moves = 出した札はなくなり、もう片方が1枚目になりました。
    .first-goes = 1枚目（{ $first }）は捨て、2枚目（{ $second }）が1枚目になりました。
    .both-go = 手札（{ $first }と{ $second }）は2枚とも捨てました。
recap-drew = { $cards ->
        [1] 2枚目を新しく引きました。
       *[other] 新しく2枚引きました。
    }
recap-reshuffled = 山札が尽きたのでシャッフルし直しました。
coin-heads = 表
coin-tails = 裏
recap-kozan = 💥 光斬のコインは{ $faces }で、**{ hits }**です。
recap-no-kozan = 💨 威力が{ $enough }未満のまま周期が終わり、光斬は出ませんでした。
recap-cut = 周期より先に戦闘が終わったため、この威力は得点になりませんでした。
recap-new-cycle = 新しい周期が始まり、絵柄は{ $suit }です。
recap-new-suit = 新しい絵柄は{ $suit }です。

## The coach

verdict-equal = どの手も同じ価値でした。
verdict-best = 最善手でした。
verdict-close = 👌 ほぼ最善手でした。損失は{ $cost }です。
verdict-cost = 平均{ $cost }の損でした。あの場面の最善は{ $best }でした。
you-chose = 選んだ手は{ $move }です。
hint-title = { $turn }ターン目のヒント
advice-best = 💡 **最善手は{ $best }です。**
advice-twin = 2枚目も同じ札なので、結果は同じです。
advice-also = { $moves }でもほぼ同じです。
advice-equal = 💡 どの手もほぼ同じ価値なので、どれでも構いません。
advice-hopeless = 💡 戦闘終了までに光斬へ届かないので、どの手でも構いません。
why-title = なぜ？ 手ごとの数値
    .turn = なぜ？ { $turn }ターン目の数値
why-intro = 残り{ turns }で、その手のあと最善を尽くした場合の平均です。
why-best = **最善**
why-loses = **損失{ $cost }**
why-figures =
    残りの戦闘全体：{ $battle }
    この周期：{ $turns }ターンで{ $cycle }
    光斬の確率：{ $kozan }
    コイン5枚の確率：{ $full }
why-ego = この周期のEGO：{ $spent }回

## The ideas, and the reasons that name them

idea-build = 威力を溜める
idea-streak = 連続一致を狙う
idea-cash = 今すぐ決める
idea-setup = 一致を仕込む
idea-stall = 守備で粘る
idea-give-up = この周期は捨てる
idea-keep-ego = EGOは仕上げに残す
idea-spend-ego = EGOは勝負どころで使う
idea-deck = 山札を読む
reason = **{ $idea }**：{ $text }
reason-build =
    .more = { $other }より{ $best }のほうが威力が上がります。
    .coin = { $best }なら威力が上がる見込みがありますが、{ $other }では上がりません。
    .match = { $best }は一致するので威力が上がり、同じ絵柄で連続一致も狙えます。{ $other }は一致しません。
reason-streak =
    .matches = { $best }は一致するので、次も一致すれば威力が上乗せされます。{ $other }のあとでは上乗せがありません。
reason-cash =
    .now = { $best }ならすぐ光斬が出ます。{ $other }で先延ばしにしても割に合いません。
    .bigger = { $other }より{ $best }のほうが光斬のコインが多くなります。
    .surer = { $best }なら光斬が確実ですが、{ $other }はコイン次第です。
    .rescues = { $best }なら光斬が出ますが、{ $other }では出ないまま周期が終わります。
reason-setup =
    .sure = { $best }なら次のターンは必ず一致する札があります。{ $other }では確実ではありません。
    .likelier = { $other }より{ $best }のほうが、次のターンに札が一致しやすくなります。
    .s3 = { $other }より{ $best }のほうが、最も強い青の札が次のターンに一致しやすくなります。
    .ego = { $other }より{ $best }のほうが、EGOが一致する{ $suit }の絵柄になりやすくなります。
reason-stall =
    .rescues = { $best }なら周期が続きますが、{ $other }では光斬なしで終わります。
    .bigger = { $best }なら周期が続きます。ここでは{ $other }ですぐ光斬を出すより、待つほうが得です。
reason-give-up =
    .ends = { $best }なら周期を終えて仕切り直せます。{ $other }は見込みの薄い周期にターンを費やします。
    .streak = { $best }なら一致で周期を終え、次の周期を連続一致で始められます。{ $other }はこの周期を長引かせます。
reason-keep-ego =
    .saves = { $other }は今より後で使うほうが得です。{ $best }なら温存できます。
reason-spend-ego =
    .more = { $other }より{ $best }のほうが威力が上がり、ここでは使う価値があります。
    .now = { reason-cash.now }
    .bigger = { reason-cash.bigger }
    .surer = { reason-cash.surer }
    .rescues = { reason-cash.rescues }
reason-deck =
    .rich = 山札には{ $suit }が多く残っています。{ $best }ならその絵柄を狙えますが、{ $other }では狙えません。
    .short = 山札には{ $suit }があまり残っていません。{ $other }ではその絵柄になりかねませんが、{ $best }なら避けられます。
reason-close = 僅差です。{ $other }より{ $best }がわずかに良いだけです。
reason-subtle = 微妙な判断です。{ $other }より{ $best }が良いものの、一つの理由では説明できません。

## The same reasons, for a move that has been made

hindsight = **{ $idea }**：{ $text }
hindsight-build =
    .more = { $best }なら{ $other }より威力が上がっていました。
    .coin = { $best }なら威力が上がる見込みがありましたが、{ $other }では上がりませんでした。
    .match = { $best }なら一致して威力が上がり、連続一致も狙えました。{ $other }は一致しませんでした。
hindsight-streak =
    .matches = { $best }なら一致して、次の一致で威力が上乗せされるところでした。{ $other }ではそうなりませんでした。
hindsight-cash =
    .now = { $best }ならすぐ光斬が出ていました。{ $other }での先延ばしは割に合いませんでした。
    .bigger = { $best }なら{ $other }より光斬のコインが多くなっていました。
    .surer = { $best }なら光斬が確実でしたが、{ $other }はコイン次第でした。
    .rescues = { $best }なら光斬が出ていましたが、{ $other }では出ないまま周期が終わりました。
hindsight-setup =
    .sure = { $best }なら次のターンに必ず一致する札がありました。{ $other }では確実ではありませんでした。
    .likelier = { $best }なら{ $other }より次のターンに札が一致しやすくなっていました。
    .s3 = { $best }なら{ $other }より、最も強い青の札が次のターンに一致しやすくなっていました。
    .ego = { $best }なら{ $other }より、EGOが一致する{ $suit }の絵柄になりやすくなっていました。
hindsight-stall =
    .rescues = { $best }なら周期が続いていましたが、{ $other }では光斬なしで終わりました。
    .bigger = { $best }なら周期が続いていました。{ $other }ですぐ光斬を出すより、待つほうが得でした。
hindsight-give-up =
    .ends = { $best }なら周期を終えて仕切り直せました。{ $other }は見込みの薄い周期にターンを費やしました。
    .streak = { $best }なら一致で周期を終え、次の周期を連続一致で始められました。{ $other }は周期を長引かせました。
hindsight-keep-ego =
    .saves = { $other }は後で使うほうが得でした。{ $best }なら温存できました。
hindsight-spend-ego =
    .more = { $best }なら{ $other }より威力が上がり、使う価値がありました。
    .now = { hindsight-cash.now }
    .bigger = { hindsight-cash.bigger }
    .surer = { hindsight-cash.surer }
    .rescues = { hindsight-cash.rescues }
hindsight-deck =
    .rich = 山札には{ $suit }が多く残っていました。{ $best }ならその絵柄を狙えましたが、{ $other }では狙えませんでした。
    .short = 山札には{ $suit }があまり残っていませんでした。{ $other }ではその絵柄になる恐れがあり、{ $best }なら避けられました。
hindsight-close = 僅差でした。{ $other }より{ $best }がわずかに良いだけでした。
hindsight-subtle = 微妙な判断でした。{ $other }より{ $best }が良かったものの、一つの理由では説明できません。

## The review

review-title = { turns }で{ hits }
review-par = 結果は**{ hits }**でした。最善を尽くした場合の平均は{ $par }です。
review-cost = ミスによる損失は{ $cost }です。
review-clean = ミスはありませんでした。
review-lucky = 幸運で{ $luck }増えました。
review-unlucky = 不運で{ $luck }減りました。
review-given-up = { turns }で降参しました。
accuracy-none = この戦闘には差のつく選択がありませんでした。
accuracy = **正答率{ $share }**：差のつく判断{ $mattered }回のうち{ $right }回が正解でした。
accuracy-flawless = 🏆 ノーミスの戦闘です！
mistakes-all = **振り返りたいミス**
mistakes-costliest = **損失の大きかったミス**
mistake = { $turn }ターン目：{ $move }は{ $cost }の損でした。
mistake-idea = より良い方針は「{ $idea }」でした。
mistake-subtle = 微妙な判断でした。
retry-button = { $turn }ターン目を解き直す
retry-title = { $turn }ターン目の解き直し
retry-question = 選んだのは{ $move }でした。もっと良い手は？
retry-menu = 解き直すターンを選ぶ…
again-with-budget = EGO { $ego }回で新しい戦闘
card-marks = ターンごとの結果：{ $best } 最善、{ $small } 小さなミス、{ $big } 大きなミス、{ $equal } 差なし。
chart-battle = 線は各ターン終了時に見込める最終ヒット数です。棒はそれを動かした原因で、赤はミス、黄は運です。線上の 🔻 はミスをしたターンです。
chart-stats = グラフの棒は、{ $rules }の戦闘ごとの判断1回あたりの損失ヒット数です。左ほど古く、低いほど良い成績です。
chart-tracked = グラフは各ターンの損失ヒット数です。

## Help

help-title = イシュメール：遊び方（{ $rules }）
help-goal =
    できるだけ多くヒットさせましょう。ヒットするのは必殺技の 💥 **光斬**だけで、そのためには**威力**が必要です。
    威力が{ $full }に届くか、{ $count }ターン分の**回数**が尽きると周期が終わります。そのとき威力が{ $enough }以上なら光斬が威力の数だけコインを投げ、それぞれ{ $chance }で当たります。次の周期は威力なし、新しい絵柄で始まります。
help-cards =
    毎ターン、色で区別される**絵柄**が示され、4つの手から1つを選びます。
    🎴 **1枚目**と**2枚目**は、手札のどちらかを出します。絵柄と同じ色なら**一致**となり、威力が1上がります。青の札は絵柄を問わずさらに1上がります。使わなかった札は、同じ色でなければ捨てられます。続けて一致すると**連続一致**となり、さらに1上がります。
help-more-title = イシュメール：山札とコーチ
help-deck = 毎ターン、手札を2枚まで補充します。山札が尽きると、次の構成で新しくシャッフルします。
help-card = { $card }（山札に{ $copies }枚）
help-coach = コーチはあらゆる局面の最善手を知っています。ミスの**損失**とは、その手で減った期待ヒット数です。`/course` は順を追って教え、`/drill` は練習問題を出し、`/coach` はリンバスカンパニーの実戦を追いかけます。守備はゲーム内の花札混ぜにあたります。
help-other = { $rules }に切り替えた場合
thumb-title = コツ
thumb-intro = EGOの回数に限りがあるときは、上から最初に当てはまるものに従います。
thumb-outro = { $turns }ターン・EGO { $ego }回なら、最善を尽くした場合の{ $share }に届きます。例外は `/drill` で学べます。
thumb-use-up = 回数1のとき、残り{ $full }ターンにつき1回以上の割合でEGOがあれば使います。
thumb-top-up = 威力{ $enough }以上なら光斬は確定です。一致する札か、なければ青の札で上乗せします。
thumb-top-coin = 威力{ $enough }以上でそうした札がなければ、守備でコインを狙い、EGOは残します。
thumb-match = 絵柄と一致する札を出します。
thumb-ego = 回数2のとき、または回数1で威力があるときはEGOを使います。回数3では使いません。
thumb-s3 = どの絵柄でも+1になる青の札を出します。
thumb-defend = それ以外は守備します。
thumb-rescue = どちらの札でも光斬が出ず、EGOなら出るときは使います。
thumb-stall = 回数1か0で威力があり、光斬を出せる札がなければ守備します。守備では周期が終わりません。
thumb-blue = 絵柄が青ならEGOを使います。
thumb-fire = 光斬が出る札を出します。

## /drill, the poll and /stats

drill-description = 自分の過去のミスも含め、イシュメールの難しい局面を練習します
drill-theme = テーマを一つに絞ります（省略すると苦手を中心にすべて）
drill-button = ドリルで練習する
drill-title = ドリル
    .idea = ドリル：{ $idea }
drill-run = { $streak }連続正解中です（最高{ $longest }連続）。
drill-revisit = 🔁 以前まちがえた問題です。
drill-question = **最善手はどれでしょう？**
drill-next = 次の問題
drill-stale = 前の問題なので記録しませんでした。
drill-returns = 🔁 この問題は後でもう一度出ます。
drill-retired = 🎉 この問題は身についたので、復習から外しました。
drill-limbus-only = 「{ $idea }」はリンバスルールにしかありません。`rules` を省略して練習してください。
drills-recent = 直近{ $recent }問のうち{ $right }問正解です。
drills-due = 復習する問題が{ $due }問あります。
poll-title = 今日の一手：最善手は？
report-title = あなたの判断 · { $rules }
report-loss = 手助けなしの直近{ $battles }戦、判断{ $decisions }回での損失は**1回あたり{ $loss }**です。
report-trend =
    .early = 傾向を見るにはまだ足りません。
    .unclear = はっきりした傾向はありません。
    .better = 上達しています。
    .worse = 成績が落ちています。
report-idea = 「{ $idea }」での損失は合計{ $lost }です。
report-drills = ドリルは{ $answered }問に解答し、最高{ $longest }連続正解です。
report-drill = ドリル：{ $idea }
    .simple = { rules-simple }でドリル

## /course

course-description = イシュメールを基礎から、1レッスン1テーマで順に学びます
course-title = イシュメール講座
course-button = 入門講座を開く
    .map = レッスン一覧を見る
course-passed = 全{ $lessons }レッスンのうち{ $passed }レッスンに合格しています。
course-intro = 各レッスンでは例題を1つ見たあと、直近{ $recent }問のうち{ $right }問に正解するまで練習します。
course-done = 🎓 講座は修了です。ドリルで感覚を保ちましょう。
course-menu = レッスンを選んで開く…
course-battle = 戦闘を始める
map-lesson = ▫️ { $lesson }
    .next = 👉 **{ $lesson }**（次はここ）
    .begun = ✏️ **{ $lesson }**（直近{ $recent }問中{ $right }問正解）
    .passed = ✅ { $lesson }（合格）
lesson-title = レッスン{ $number }：{ $name }
lesson-example = **例題**
lesson-drills = このレッスンの練習を始める
lesson-goal = 直近{ $recent }問のうち{ $right }問正解で合格です。
lesson-passed = 🎓 **このレッスンに合格しました。**
    .earlier = このレッスンは合格済みです。
lesson-suits =
    得点は必殺技の**光斬**で取り、そのためには**威力**が必要です。毎ターン、色で区別される**絵柄**と、1枚目・2枚目の札が示されます。札はスキルのことで、スキル1は赤、スキル2は黄、スキル3は青です。
    絵柄と同じ色の札は**一致**となり、威力を1上げます。青の札は絵柄を問わずさらに1上げます。残る2つの手、守備とEGOは次のレッスンで学びます。
    .name = 絵柄と札
lesson-cycles =
    威力が残るのは1つの**周期**の間だけです。**回数**は{ $count }から始まり、毎ターン減ります。札を出して回数が尽きるか威力が{ $full }に届くと、周期が終わります。威力が{ $enough }以上なら光斬がその数だけコインを投げ、ほぼすべてが当たります。足りなければ威力は失われます。
    { "**" }守備**は半分の確率で威力を1上げ、周期を終わらせません。**EGO**は青の札と同じように働きますが、1回の戦闘で数回しか使えません。
    .name = 周期と光斬
lesson-build = 1周期で威力{ $enough }に届かせる猶予は{ $count }ターンだけで、それを超えた分はコインが増えます。まずは威力が最も上がる手を探しましょう。一致する札、なければ青の札です。どの札でも上がらないなら、守備のコインのほうがましなこともあります。
lesson-streak = 続けて一致すると威力がさらに1上がるので、一致には見た目以上の価値があります。不一致や守備で連続は途切れます。連続は次の周期へ続くため、同じ光斬が出る手が2つあれば一致するほうを選びましょう。
lesson-cash = 待ったターンの分だけ後の周期が減り、1ターンにはコイン1枚以上の価値があります。札で十分な光斬が出るなら、たいていはすぐ出すのが正解です。戦闘終了時に残った威力は得点になりません。
lesson-setup = 出した色が次の絵柄になるので、一致しない札でも次に何が一致するかを選べます。2枚が同じ色なら片方が残り、次のターンに必ず一致します。小さな得を取る前に、1ターン先を見ましょう。
lesson-stall = 守備は回数が0でも周期を終わらせません。札を出すと光斬にわずかに届かず終わるとき、守備なら威力を保ったまま、コインと新しい絵柄、新しい札2枚が得られます。ただし1ターンかかるので、練習問題にはすぐ決めるほうが良いものも混ざっています。
lesson-give-up = 粘って得なのは光斬が近いときだけです。周期の終わりに威力が少ないなら、そのターンは新しい周期に使うほうが得です。札を出して終わらせましょう。一致する札なら、次の周期を連続一致で始められます。
lesson-keep-ego = EGOは1回の戦闘で数回しか使えません。失敗しそうな周期を光斬まで引き上げれば数ヒットになりますが、コインを1枚足すだけなら1ヒットです。札でも大差がなく、この先にも周期があるなら残しましょう。
lesson-spend-ego = 戦闘終了時に残ったEGOは無駄になります。札では出せない光斬が出るときや、絵柄が青で一致する札がないときに使いましょう。残りターンが減るほど惜しまず使います。練習問題には、残すほうが良いものも混ざっています。
lesson-deck = 山札は赤が3枚、黄が2枚、青が1枚で、引ききってから新しくシャッフルされます。つまり残りの札を見れば、どの絵柄が一致しやすいか分かります。今の一致を見送ってでも、多く残る色へ向かい、少ない色は避けましょう。

## The tracker

track-title = コーチ · 実戦{ $turn }ターン目
track-intro = リンバスカンパニーの戦闘の横に開いておきましょう。絵柄と2枚の札をタップすると、コーチが最善手を示します。威力・回数・連続一致・山札はコーチが覚え、このメッセージが消えても `/coach` で再開できます。
track-mid = 戦闘の途中から始める
track-suit = **ゲームに出ている絵柄はどれですか？**
track-coin = 守備をしました。**威力は上がりましたか？ 新しい絵柄はどれですか？**
    .heads = 威力+1、{ $suit }
    .tails = 威力そのまま、{ $suit }
track-cards = **手札の1枚目と2枚目はどれですか？**
    .held = { $colour }の札が1枚目に残りました。**新しく引いた札はどれですか？**
    .unexpected = コーチの数えた山札からは、灰色のボタンの札は出ないはずです。それでもゲームに出ていればタップしてください。
track-otherwise = ゲームの表示と違うときは、どれかを押してから「{ track-correct }」で直せます。
track-drew = { $colour }を引いた
track-kozan = 💥 コイン{ $coins }枚で光斬が出て、新しい周期が始まります。
track-no-kozan = 💨 光斬なしで周期が終わり、新しい周期が始まります。
track-play = ゲームで選んだ手をタップしてください。
    .forced = やむを得ず選んだ手をタップしてください。判定はしません。
track-terms = { $rules }、残り{ turns }。
    .unknown = { $rules }。終わりが不明なので、残り{ turns }として考えます。
track-turns = やむを得ない手、戦闘の終わり…
track-no-ego = EGO（使用不可）
track-afford = EGOを使用可にする
    .not = EGOを使用不可にする
track-force = この手は選べない
    .not = この手は自分で選ぶ
track-excuse = 前の手は選べなかった
track-was-forced = やむを得ない手だったので、判定しません。
track-undo = 直前の入力を戻す
track-correct = 局面を修正する
    .question = **ゲームと違うのはどれですか？** コーチは入力されたとおりに続けます。
track-back = 戦闘に戻る
track-end = 終了して振り返る
track-new = 新しい戦闘を追う
track-full = 戦闘が長すぎて、これ以上記録できません。「終了して振り返る」を押してから、新しい戦闘を始めてください。
track-review = コーチ · { turns }の振り返り
    .forced = やむを得ない手{ $forced }回は判定していません。
    .drills = まちがえた局面はドリルで出題されます。
correct-suit = 絵柄を直す
    .question = { track-suit }
correct-cards = 手札を直す
    .question = { track-cards }
correct-potency = 威力を直す
    .question = **ゲームの光札の威力はいくつですか？**
    .choice = 威力{ $potency }
correct-count = 回数を直す
    .question = **ゲームの光札の回数はいくつですか？**
    .choice = 回数{ $count }
correct-streak = 連続一致を直す
    .question = **前の手は絵柄と一致しましたか？**
    .yes = 一致した
    .no = 一致しなかった
correct-deck = 山札を直す
    .question = **山札に残っている札はどれですか？**
    .unknown = 不明：引いた札から推定する
correct-ego = EGO回数を直す
    .question = **この戦闘でEGOをあと何回使えますか？**
correct-turns = 残りターンを直す
    .question = **戦闘はいつ終わりますか？**
    .choice = { $turns ->
            [1] これが最後のターン
           *[other] このターンを含めて残り{ $turns }ターン
        }
    .unknown = いつ終わるか不明
correct-rules = ルールを直す
    .question = **コーチはどちらのルールに従いますか？**

## What may be typed into /coach. Commas part names that mean the same

typed-red = 赤色, あか, レッド, 松, 鶴, まつ, つる, つるぎり, つるきり, 鶴切り, 鶴斬, 憤怒
typed-yellow = 黄色, きいろ, イエロー, 芒, 薄, 月, すすき, すすきながし, 怠惰
typed-blue = 青色, あお, ブルー, 桜, さくら, さくらせん, おうせん, 憂鬱
typed-true = はい
    .others = あり, 有り, 有, うん
    .streak = 連続, 一致
typed-false = いいえ
    .others = なし, 無し, 無, ない
    .streak = 連続なし, 不一致
typed-none = なし, 無し, 空
typed-unlimited = 無制限, 無限
typed-skill = スキル
typed-filler =
    .card = 札, の, 第
    .suit = 絵柄, の
    .deck = 枚, の札, 札, と
    .ego = 回, 残り

## /coach

ask-description = イシュメールの実戦をタップで追うか、局面を入力して最善手を尋ねます
ask-title = コーチ
ask-suit = 今の絵柄
ask-card-first = 1枚目の札
ask-card-second = 2枚目の札
ask-potency = 今の光札の威力
ask-count = 光札の回数：この周期の残りターン（開始時は{ $full }）
ask-streak = 前のターンに一致したかどうか（はい・いいえ）
ask-ego = EGOの残り回数（省略すると{ $ego }回）
ask-turns = このターンを含む残りターン数（省略すると{ $turns }ターン戦の最初の周期）
ask-deck = 山札の残り：赤・黄・青の枚数（2 2 1）、一覧（S1 S1 S3）、または「なし」
ask-bad-deck = 山札を読み取れませんでした。残っている赤・黄・青の枚数（`2 2 1`）、札の一覧（`赤 赤 青`、`S1 S1 S3`）、または `なし` を入力してください。
ask-unread = `{ $name }` を読み取れませんでした。使える値：{ $choices }
ask-missing = 局面には { $names } も必要です。オプションなしの `/coach` なら、タップで入力できます。
ask-impossible = このルールではありえない局面です。{ $fault }実際にそう表示されているなら、オプションなしの `/coach` で戦闘の途中から始めてください。
ask-follow = ここから戦闘を追う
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
