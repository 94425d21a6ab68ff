# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md


## Commands

command-play = 共有コードで、友達とまったく同じゲームを遊びます
    .code = コード、またはコードを含むメッセージ全体
command-daily = 全員共通の今日のゲームです。挑戦は一度だけで、ヒントはありません
    .game = 挑戦するゲーム
command-leaderboard = このサーバーのデイリー順位
    .game = 一つのゲームの全順位（省略すると各ゲームの上位）
    .period = 期間（既定は今日）
command-stats = あなたのプレイ数、勝利、自己ベスト、連続記録、最近の調子
    .game = 大きなグラフで詳しく見るゲーム
command-resume = 途中のゲームや終わったゲームをもう一度表示します
    .finished = 終わったゲームを選んで振り返りや共有をします
command-help = ゲームとルール、コマンドの案内
    .game = そのゲームのルールをすぐ開きます
command-mydata = このボットに保存された自分のデータを書き出すか、削除します
command-duel = 友達と同じゲームをそれぞれ好きな時間に遊び、結果を競います
    .game = 対戦するゲーム
    .opponent = 挑む相手（省略すると最初に「プレイ」を押した人）
command-party = チャンネル全員の投票で一つの盤面を進めます
    .game = みんなで遊ぶゲーム
    .votes = 1手に必要な票数（省略すると{ $votes }票。1なら誰でもすぐ指せます）
command-settings = 自分の言語と盤面の表示方法
    .language = 自分の盤面と、自分だけに届く返信の言語
    .boards = ボット専用のタイルか、読み上げに対応するユニコード絵文字か
command-setup = サーバーのデイリー投稿、言語、公開範囲を設定します。オプションなしで現在の設定を表示します
    .channel = デイリー投稿を送るチャンネル
    .hour = デイリー投稿の時刻（0〜23）
    .timezone = その時刻のタイムゾーン（省略するとUTC）
    .private = 指定のないゲームを非公開にするかどうか
    .language = 全員向けメッセージの言語
    .off = デイリー投稿を止めます
option-seed = { $most }文字までの好きな言葉か共有コード。同じシードなら同じゲームになります
option-private = 盤面を自分だけに表示します

## Around a board

embeds-off = 見えない時は設定›チャット›埋め込みをオン
footer-seed = シード：{ $seed }
footer-daily = デイリー：{ DAY($day) }
footer-code = コード：{ $code }
footer-duel = 対戦：ヒント・待ったなし
note-late = 期限切れのため連続記録と順位には入りません。
note-assisted = 手助けあり
note-practice = 練習中：記録は最初の結果のまま
note-not-first = 初挑戦ではないため順位には入りません。
note-switched = 🔀 コードが変わり、順位は別になります。
verb-rules = ルール
verb-quit = 降参
verb-code = コード
verb-share = 共有
verb-new = 新シード
verb-same = 同じシード
verb-replay = リプレイ
verb-rankings = 順位
take = このシードで遊ぶ
play = プレイ
play-daily = 今日のデイリー
previous = 前へ
next = 次へ
the-end = 🏳️ 終了
given-up = このゲームは降参で終わりました。
gave-up = 降参
no-move = 🚫 指せませんでした
not-yours = { $name }さんのゲームなので、押しても何も変わりません。
quit-solo = プレイ中の「{ $title }」で降参しますか？　再開はできません。
quit-daily = プレイ中の「{ $title }」で降参しますか？　デイリーに再挑戦はできません。
quit-duel = プレイ中の「{ $title }」で降参しますか？　相手も降参しない限り負けになります。
quit-yes = 降参する
quit-no = 続ける

## Cards and replays

daily-of = { DAY($day) }のデイリー
listed-daily = { daily-of }
listed-duel = 対戦
listed-party = パーティー
back-at-it = 再挑戦中
assisted = 手助けあり
late = 期限後に終了
not-first = 再挑戦
you = { $name }（あなた）
results = 結果
refresh = 更新
first-attempts = **ここでの初挑戦** · { $extent }
extent = { $players }人
extent-paged = { extent } · { $page }/{ $pages }ページ
card-nobody = まだ誰もいません。一番乗りしましょう。
card-nameless = 共有した人のゲームは削除されました。コードは今も使えます。
card-footer = この記録を超えられますか？　コードはSoulseedがあればどこでも /play で使えます。
card-footer-daily = この記録を超えられますか？　今日の挑戦は一人一度。/daily からも遊べます。
share-unfinished = ゲームを終えてから共有してください。
share-forced = このサーバーでは返信が本人にしか見えないため、カードを投稿できません。コードをコピーして投稿してください。
share-closed = このスレッドはアーカイブまたはロックされているため、カードを投稿できません。コードをコピーして別の場所に投稿してください。
replay-of = { $name }さんのリプレイ · { $step }/{ $steps }手
replay-start = 最初
replay-back = 前へ
replay-next = 次へ
replay-end = 最後
replay-gone = 削除されたゲームのためリプレイはありません。コードは今も使えます。
replay-unfinished = そのゲームはまだ終わっていません。
game-number = ゲーム番号：{ $number }

## Lists of games

list-unfinished = 途中のゲーム（新しい順）：
    .none = 途中のゲームはありません。`/help` から始められます。
list-finished = 終わったゲーム（新しい順）です。選ぶと振り返り、リプレイ、共有ができます。
    .none = 終わったゲームはまだありません。`/help` から始められます。
finished-games = 終わったゲーム
unfinished-games = 途中のゲーム
pick-game = ゲームを選ぶ
enter = シードやコードで遊ぶ
    .seed = シードまたは共有コード
    .game = ゲーム（コードなら自動で決まります）

## Standings

period-today = 今日
period-yesterday = 昨日
period-week = 今週
period-month = 今月
period-all = 全期間
period-total = { $points }点 · { $dailies }回
standings-title = 🏆 デイリー
standings-for = { $name }さん視点
standings-next = 次のデイリー：{ $time }
standings-day = { DAY($day) }（UTC）のデイリーです。
standings-points = パーどおりで100点です。週は月曜日（UTC）に始まります。
standings-own = あなたの結果です。サーバーの順位はそのサーバーで確認できます。
standings-no-result = まだ結果がありません。`/daily` で挑戦しましょう。
standings-nobody = まだ誰もいません。一番乗りは `/daily`
standings-no-place = あなたの順位はまだありません。挑戦は `/daily`

## Stats

games = { $games }ゲーム
stats-title = 📈 あなたの成績
stats-none = 終わったゲームはまだありません。`/{ $game }` で始めましょう。
stats-totals = プレイ：**{ $games }** · { $measure }：**{ $wins }**（{ $share }）
stats-streak = デイリー**{ $days }日**連続（最長{ $longest }日）
stats-no-streak = 連続記録なし（`/daily` で開始）
stats-bests = 自己ベスト（手助けなしの初挑戦）
stats-trend = 直近{ games }の{ $measure }
stats-average = 平均**{ $points }点**（基準100点）· 右端が最新
stats-duels = ⚔️ 対戦
stats-rival = { $name }：{ $won }勝{ $lost }敗{ $drawn }分
stats-footer = ゲームを押すと、すべての自己ベストとグラフが見られます。

## Help

help-intro = ボタンで遊ぶターン制のゲームです。時間切れはなく、同じシードなら誰でも同じゲームになります。
help-friends = 🏆 みんなで
    .text =
        `/daily` 毎日全員共通、挑戦は一度
        `/leaderboard` このサーバーの順位
        `/play` 友達の共有コード
        `/duel` 同じゲームで一対一の対戦
        `/party` 投票で進める一つの盤面
        `/setup` このサーバーのデイリー投稿
help-yours = 📁 自分用
    .text =
        `/resume` 再開、共有、リプレイ
        `/stats` 自己ベスト、連続記録、調子
        `/settings` 言語と盤面の表示方法
        `/mydata` 保存データの書き出しと削除
help-footer = ゲームを押すとルールが見られます。Soulseedは非公式のファン作品です。
help-commands = コマンド
help-sharing = シードと共有
help-share-one = 共有・リプレイ
help-seeds = 🌱 シードとコード
    .text = シードは好きな言葉で構いません：`/bargain seed:塩と蛾 7`。コードにはゲーム、オプション、シードが入っています。盤面の下の「コード」からコピーできます。
help-cards = 📣 共有とリプレイ
    .text = 「共有」は終わったゲームをネタバレなしのカードで投稿します。友達はそこから同じシードで遊び、結果を比べ、リプレイを見られます。
help-private = 🔒 非公開のゲーム
    .text = `private:true` を付けるか、下の🔒を押します。盤面は自分にしか見えず、共有しない限り誰の結果にも載りません。
help-fair = ⚖️ 記録になるもの
    .text = 各コードの初挑戦で出た最初の結果です。ヒント、指導、待ったを使うか、解答、リプレイ、書き出しを見ると「手助けあり」になります。

## Your data

data-title = 📁 あなたのデータ
data-held =
    このボットには、あなたの記録が**{ games }**分保存されています。

    遊ぶと、Discordのユーザー`ID`と表示名、ニックネーム、各ゲームのシード・手順・時刻・サーバー、成績と順位、対戦と投票、設定、ドリルの記録を保存します。メッセージは読みません。
data-notice = プライバシーポリシー
    .text = このボットのプライバシーポリシーです（英語）。
data-export = 書き出す
data-exported = 保存されているデータのすべてです。各ゲームの配置が分かるため、その続きや再挑戦は「手助けあり」になります。
data-delete = 削除…
data-ask =
    { "**" }{ games }**と、全サーバーの成績、順位、対戦、パーティー、ドリルの記録を削除しますか？　元には戻せません。
    投稿済みのメッセージはチャンネルに残ります。今日のデイリーへの再挑戦を防ぐため、ハッシュ化した印だけを残します。
data-yes = すべて削除する
data-no = 削除しない
data-deleted = データを削除しました。またいつでもどうぞ。
exports-limit = 書き出しは1時間に{ $most }回までです。{ $minutes }分後にお試しください。

## Refusals

no-such-game = このボットにそのゲームはありません。一覧は `/help` にあります。
unknown-command = そのコマンドはありません。一覧は `/help` にあります。
unknown-control = 壊れているか、別のバージョンのボタンです。何も変わっていません。途中のゲームは `/resume` で表示できます。
game-gone = そのゲームは、置き換えられたかデータが削除されたため、もうありません。`/help` から新しく始められます。
page-gone = ゲームが進んだため、そのページはもうありません。
option-range = `{ $name }` は{ $min }から{ $max }までの整数にしてください。
option-choices = `{ $name }` は次のいずれかにしてください：`{ $choices }`
seed-long = シードは{ $most }文字までです。入力は{ $length }文字で、共有コードも含まれていません。
paste-long = { $most }文字を超えています。シードかコードだけを貼り付けてください。
codes-several = 共有コードが複数あります。一つだけ貼り付けてください。
code-none = 共有コードがないか、誤りがあります。コードは盤面の下にあり、`ISH1-` のように始まります。通常のシードは各ゲームのコマンドで使ってください。
code-mistyped = 共有コードのようですが、一部が違うか欠けています。全体をコピーし直してください。
code-newer = このボットより新しい版のコードです。運営者にSoulseedの更新を頼んでください。
code-clash = 共有コードのオプションと `{ $name }` が食い違っています。指定を外してください。
starts-limit = ゲームの開始は1分に{ $most }回までです。{ $seconds }秒後に試すか、`/resume` で続きを遊んでください。
no-help = このゲームではヒント、指導、待ったを使えません。
no-switch = このゲームは別のものに切り替えられません。
daily-spent = データを削除する前に、今日のデイリーに挑戦済みです。
daily-seed = { DAY($day) }のデイリーのシードです。その日（UTC）が終わると練習できます。今日の分は `/daily game:{ $game }` で遊べます。
daily-going = そのデイリーはまだ途中です。`/resume` で再開できます。
spoiler-going = ネタバレ防止のため、自分のデイリーを終えるとリプレイが開きます。`/resume` で再開できます。
spoiler-ahead = ネタバレ防止のため、自分のデイリーを終えるとリプレイが開きます。`/daily game:{ $game }` で始められます。
tool-closed = デイリーや対戦の途中は `/{ $tool }` を使えません。`/resume` で再開できます。
busy = ただいま混み合っています。少し後でお試しください。
busy-with-yours = 前のリクエストを処理中です。少し後でお試しください。
restarting = ボットが再起動中のため、何も変わっていません。1分後にお試しください。

## Faults

unreadable = 保存されたゲームを読み込めません。ほかのゲームに影響はありません。
discard = 片付ける
discarded = そのゲームを片付けました。
database-busy = データベースが混み合っているため、何も変わっていません。少し後でお試しください。
disk-full = ボットのディスクがいっぱいのため、何も変わっていません。運営者にお知らせください。ゲームは無事です。
went-wrong = 問題が起きたため取り消しました。何も変わっていません。もう一度お試しください。
answer-refused = Discordがここでの返信を表示しませんでした。サーバーの `AutoMod` がシードや名前をブロックした可能性があります。何も失われていません。ボットへのダイレクトメッセージで `/resume` を使うか、別のシードをお試しください。

## Settings

language-name = 日本語
language-auto = Discordに合わせる
boards-tiles = タイル
boards-unicode = ユニコード絵文字
settings =
    言語：**{ $language }**
    盤面：**{ $boards }**
    盤面は次にボタンを押したときに切り替わります。
setup-title = ⚙️ サーバー設定
setup-off = デイリー投稿はオフです。`/setup channel: hour:` でオンにできます。
setup-on = デイリー投稿は{ $time }（{ $zone }）に{ $channel }へ送ります。
setup-now = 今日の分はまもなく届きます。
setup-later = 今日の分はこれからです。
setup-made = 今日の分は投稿済みです。
setup-stopped-channel = ⚠️ チャンネルが削除されたため、デイリー投稿は止まっています。
setup-stopped-access = ⚠️ ボットが{ $channel }を閲覧できなくなったか、サーバーから外されたため、デイリー投稿は止まっています。
setup-stopped-permissions = ⚠️ { $channel }で「メッセージを送信」か「埋め込みリンク」の権限がなくなったため、デイリー投稿は止まっています。
setup-restart = 問題を解消してから `/setup channel:` をもう一度実行してください。
setup-advised = そのチャンネルで「{ $permissions }」の権限もボットに付与してください。この権限がないと、異常終了のときに投稿が重複することがあります。
setup-rest =
    投稿に載せるゲーム：{ $games }
    新しいゲーム：{ $private ->
        [true] 指定がなければ非公開
       *[false] 指定がなければ公開
    }
    言語：{ $language }
setup-where = `/setup` はボットを招待したサーバーで実行してください。
setup-who = `/setup` は「サーバー管理」の権限を持つメンバーだけが使えます。
setup-clash = `off` は投稿の停止、`channel` と `hour` は開始の指定です。どちらか一方にしてください。
setup-zone = タイムゾーンを認識できません。一覧から `Asia/Tokyo` などを選ぶか、`UTC+9` のように入力してください。
setup-no-game = 投稿にはゲームが一つ以上必要です。止めるには `off:true` を使います。
setup-missing =
    { $channel }で「{ $permissions }」の権限がないため投稿できません。何も変わっていません。
    チャンネルの編集 › 権限で許可してください。権限なしで招待した場合は、このリンクで付与できます。ゲームの記録はすべて残ります：{ $link }
permission-viewchannel = チャンネルを見る
permission-sendmessages = メッセージを送信
permission-embedlinks = 埋め込みリンク
permission-readmessagehistory = メッセージ履歴を読む

## The daily post

post-title = 🌱 デイリー · { DAY($day) }
post-intro = 全員同じゲームで、挑戦は一度だけ。次の更新は{ $time }です。昨日の上位：
post-nobody = 挑戦者なし。表彰台は空いています。
post-streak = { $name } { $days }日連続
post-answer = 🗳️ 前回の局面：{ $votes }票
post-vote = 灰色のボタンで投票します。投票先は誰にも見えず、答えは次の投稿に載ります。
poll-voted = **{ $choice }**に投票しました。答えが載る次の投稿までは変更できます。
poll-closed = その投票は締め切りました。今日の局面は最新のデイリー投稿にあります。

## Duels

together-alone = 相手が必要です。サーバーか、友達とのチャットで使ってください。
together-hidden = このサーバーでは返信が本人にしか見えないため、誰も参加できません。
duel-title = ⚔️ 対戦 · { $game }
duel-open = { $challenger }さんが相手を募集中です。最初に「プレイ」を押した人が相手になります。締め切りは{ $time }です。
duel-named = { $challenger }さんが{ $opponent }さんに挑戦します。準備ができたら各自「プレイ」を押してください。締め切りは{ $time }です。
duel-terms = 同じゲームを非公開・手助けなしで遊びます。二人とも開始し、期限内に終えたのが一人だけなら、その人の勝ちです。
duel-side-challenger = 挑戦者
duel-side-opponent = 相手
duel-seat = 空席
duel-waiting = 未開始
duel-playing = プレイ中：{ $moves }手
duel-unfinished = { $moves }手で未完了
duel-done = 完了
duel-play = プレイ
duel-refresh = 更新
duel-decline = 取りやめ
duel-rematch = 再戦
duel-won = 🏆 { $name }さんの勝ちです。
duel-drawn = 🤝 引き分けです。
duel-declined = { $name }さんが辞退しました。戦績には入りません。
duel-withdrawn = { $name }さんが取り下げました。戦績には入りません。
duel-lapsed = 時間切れです。戦績には入りません。
duel-parted = { $step }手目で分岐しました。{ $first }：{ $one }／{ $second }：{ $other }
duel-alike = 分岐はなく、{ $moves }手とも同じでした。
duel-wait = ゲームを終えました。結果と振り返りは、相手が終えるか締め切りになると開きます。
duel-self = 自分とは対戦できません。友達を指定するか、`opponent` を省いて募集してください。
duel-bot = ボットとは対戦できません。友達を指定するか、`opponent` を省いて募集してください。
duel-taken = 対戦相手はすでに決まっています。`/duel` で自分の対戦を始められます。
duel-not-yours = この対戦の二人だけができる操作です。
duel-begun = 二人とも始めているため取りやめできません。自分の盤面で降参はできます。
duel-rematched = 再戦はすでに投稿されています。
duel-sealed = 対戦中のゲームのため、二人とも終えるまで開けません。
duel-gone = どちらかがデータを削除したため、その対戦はもうありません。

## Parties

party-footer = { $name }さんのパーティー：誰でも押せます
party-idle = { $votes ->
        [1] 誰が押してもすぐ進みます。
       *[other] 押して投票、{ $votes }票で決定です。
    }
party-ending = パーティー終了
party-manage = 管理
party-options = 開始した人かモデレーターは、最多票の手を今すぐ指すか、パーティーを終了できます。ほかの人が終了を押すと投票になり、{ $votes }票で終了します。
party-carry = 最多票の手を指す
party-end = パーティーを終了
party-again = 新しいパーティー
party-late = 盤面が先に進んでいたため、今の操作は無効になりました。
party-not-leader = 進められるのは、開始した人かモデレーターだけです。
party-no-votes = まだ票の入った手がありません。先に投票してください。
party-credits = 🎉 参加者
party-more = ほか{ $more }人
party-best = 🧠 コーチの最優秀賞
    .text = { $names }：1票あたりの損失{ $loss }ヒット
