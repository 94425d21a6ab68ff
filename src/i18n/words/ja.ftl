# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

option-seed = { $most }文字までの好きな言葉か共有コード。同じシードなら同じゲームになります
option-private = 盤面を自分だけに表示します

seed-shown = シード：{ $seed }
code-shown = コード：{ $code }
note-late-daily = 日付を過ぎたデイリーなので、連続記録にも順位にも数えません。
note-assisted = このゲームでは助けを使ったため、結果に「手助けあり」の印が付きます。
note-practice = ここからは練習です。記録されるのは最初の結果だけです。
note-not-first = 以前に遊んだゲームなので、今回は順位に入りません。
note-switched = オプションが変わったため別のゲームになりました。最初に開いたゲームとは別に順位が付きます。
button-rules = ルール
button-quit = 降参
button-code = 共有コードを表示
button-share = 結果を共有
button-new = 別のシードで遊ぶ
button-same = 同じシードで遊び直す
button-replay = リプレイを見る
button-take = このシードで遊ぶ
play = プレイ
play-here = ここでゲームを始める
play-daily = 今日のデイリーで遊ぶ
previous = 前へ
next = 次へ
given-up = このゲームは降参で終わりました。
gave-up = 降参
no-move = 🚫 **手は進んでいません。**{ $reason }
not-yours = { $name }さんのゲームなので、押しても何も変わりません。

daily-of = { DAY($day) }のデイリー
assisted = 手助けあり
you = { $name }（あなた）
refresh = 更新
extent = { $players }人参加
extent-paged = { extent } · { $page }/{ $pages }ページ

finished-games = 終わったゲーム

period-total = デイリー{ $dailies }回で{ $points }ポイント

games = { $games }ゲーム

no-such-game = このボットにそのゲームはありません。一覧は `/help` にあります。
unknown-command = そのコマンドはありません。一覧は `/help` にあります。
unknown-button = 壊れているか、別のバージョンのボタンです。何も変わっていません。途中のゲームは `/resume` で表示できます。
game-gone = そのゲームは、置き換えられたかデータが削除されたため、もうありません。`/help` から新しく始められます。
option-range = `{ $name }` は{ $min }から{ $max }までの整数にしてください。
option-choices = `{ $name }` は次のいずれかにしてください：`{ $choices }`
seed-long = シードは{ $most }文字までです。入力は{ $length }文字で、共有コードも含まれていません。
paste-long = { $most }文字を超えています。シードかコードだけを貼り付けてください。
codes-several = 共有コードが複数あります。一つだけ貼り付けてください。
code-mistyped = 共有コードのようですが、一部が違うか欠けています。全体をコピーし直してください。
code-newer = このボットより新しい版のコードです。運営者にSoulseedの更新を頼んでください。
code-clash = 共有コードのオプションと `{ $name }` が食い違っています。指定を外してください。
starts-limit = ゲームの開始は1分に{ $most }回までです。{ $seconds }秒後に試すか、`/resume` で続きを遊んでください。
no-help = このゲームではヒント、指導、待ったを使えません。
daily-seed = そのシードは{ DAY($day) }のデイリーです。すべてのタイムゾーンでその日が終わると練習できます。今日のゲームは `/daily game:{ $game }` で遊べます。
spoiler-going = ネタバレ防止のため、自分のデイリーを終えるとリプレイが開きます。`/resume` で再開できます。
spoiler-ahead = ネタバレ防止のため、リプレイはその日の自分の挑戦が終わるか、その日付がすべてのタイムゾーンで終わると開きます。今日のデイリーは `/daily game:{ $game }` で始められます。
busy = ただいま混み合っています。少し後でお試しください。
busy-with-yours = 前のリクエストを処理中です。少し後でお試しください。
restarting = ボットが再起動中のため、何も変わっていません。1分後にお試しください。

unreadable = 保存されたゲームを読み込めません。ほかのゲームに影響はありません。
discard = 片付ける
database-busy = データベースが混み合っているため、何も変わっていません。少し後でお試しください。
disk-full = ボットのディスクがいっぱいのため、何も変わっていません。運営者にお知らせください。ゲームは無事です。
went-wrong = 問題が起きたため取り消しました。何も変わっていません。もう一度お試しください。
reply-refused = Discordがここでの返信を表示しませんでした。サーバーの `AutoMod` がシードや名前をブロックした可能性があります。何も失われていません。ボットへのダイレクトメッセージで `/resume` を使うか、別のシードをお試しください。

language-name = 日本語
language-auto = Discordに合わせる
posting-channel = 投稿先のチャンネルが削除されています。別のチャンネルを選んでください。
posting-missing = { $channel }でボットに{ $permissions }の権限がありません。チャンネルの編集 › 権限で許可してください。
posting-permissions = Discordが{ $channel }への投稿を許可しませんでした。ボットの権限を確認してください。
posting-embeds = Discordが本文を取り除きました。{ $channel }でボットに**埋め込みリンク**の権限がないときに起こります。
posting-thread = スレッド{ $channel }はロックされています。解除するか、別のチャンネルを選んでください。
posting-automod = 名前をすべて省いても、{ $channel }で`AutoMod`にブロックされました。ルールを確認してください。
posting-refused = Discordが{ $channel }でメッセージを拒否しました。
posting-doubtful = 投稿の途中で接続が切れ、届いたか確認できなかったため、二重投稿を避けて見送りました。{ $channel }で**メッセージ履歴を読む**権限があれば確認できます。
permission-viewchannel = チャンネルを見る
permission-sendmessages = メッセージを送信
permission-embedlinks = 埋め込みリンク
permission-readmessagehistory = メッセージ履歴を読む

needs-company = 相手が必要です。サーバーか、友達とのチャットで使ってください。
needs-public-replies = このサーバーでは返信が本人にしか見えないため、誰も参加できません。
handed-in-duel = ゲームを終えました。結果と振り返りは、相手が終えるか締め切りになると開きます。
sealed-duel = 対戦中のゲームのため、二人とも終えるまで開けません。

button-again = もう一度遊ぶ
button-sealed = 結果を確認
seed-hidden = 入力されたシード（このサーバーでは非表示）
former-player = 元プレイヤー
former-member = 元メンバー
barred = モデレーターにより、このサーバーの順位・カップ・対戦・投票・共有から外されています。非公開でなら引き続き遊べます。
board-taken-down = この盤面は非公開になりました。プレイヤーは`/resume`で非公開のまま続けられます。
needs-server = ボットを招待したサーバーで使ってください。
needs-permission = { $permissions }の権限があるメンバーだけが行えます。
sealed-daily = デイリーのシードとコードは、すべてのタイムゾーンでその日が終わると公開されます。それまでは `/daily` で今日のゲームを遊べます。
sealed-cup = カップのラウンドなので、カップが終わるまで公開されません。
sealed-seed = 進行中の対戦のシードです。対戦が終われば遊べます。
handed-in-cup = ラウンドを提出しました。結果と振り返りはカップが終わると公開されます。
permission-manageguild = サーバー管理
permission-manageevents = イベントの管理
permission-managemessages = メッセージの管理
permission-sendmessagesinthreads = スレッドでメッセージを送信
permission-attachfiles = ファイルを添付
result-unreadable = 結果を読み込めません
tied-too = ほかに{ $more }人が同じメダルです。
note-late-cup = カップが終わったため、このラウンドにポイントは入りません。
option-of-another-game = `{ $name }` は{ $owner }のオプションですが、選んだゲームは{ $game }です。オプションを外すか、そのゲームを選んでください。
