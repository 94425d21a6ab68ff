command-party = チャンネル全員の投票で一つの盤面を進めます
    .game = みんなで遊ぶゲーム
    .votes = 1手に必要な票数（省略すると{ $votes }票。1なら誰でもすぐ指せます）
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
party-name = パーティー
