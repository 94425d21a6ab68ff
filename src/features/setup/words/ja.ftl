command-setup = サーバーのデイリー投稿、言語、公開範囲を設定します。オプションなしで現在の設定を表示します
    .channel = デイリー投稿を送るチャンネル
    .hour = デイリー投稿の時刻（0〜23）
    .timezone = その時刻のタイムゾーン（省略するとUTC）
    .private = 指定のないゲームを非公開にするかどうか
    .language = 全員向けメッセージの言語
    .off = デイリー投稿を止めます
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
setup-rest =
    投稿に載せるゲーム：{ $games }
    新しいゲーム：{ $private ->
        [true] 指定がなければ非公開
       *[false] 指定がなければ公開
    }
    言語：{ $language }
setup-clash = `off` は投稿の停止、`channel` と `hour` は開始の指定です。どちらか一方にしてください。
setup-zone = タイムゾーンを認識できません。一覧から `Asia/Tokyo` などを選ぶか、`UTC+9` のように入力してください。
setup-no-game = 投稿にはゲームが一つ以上必要です。止めるには `off:true` を使います。
setup-missing =
    { $channel }で「{ $permissions }」の権限がないため投稿できません。何も変わっていません。
    チャンネルの編集 › 権限で許可してください。権限なしで招待した場合は、このリンクで付与できます。ゲームの記録はすべて残ります：{ $link }
