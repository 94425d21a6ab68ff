command-party = チャンネル全員の投票で一つの盤面を進めます
    .game = みんなで遊ぶゲーム
    .votes = 1手に必要な票数（省略すると{ $votes }票。1なら誰でもすぐ指せます）
party-name = パーティー

party-idle = { $votes ->
        [1] 🗳️ 全員で進める盤面です。誰が押してもすぐ進みます。
       *[other] 🗳️ 誰でも手を押して投票できます。先に{ $votes }票集めた手を指します。
    }
party-move-votes = 🗳️ 「{ $move }」に{ $votes }票入っています。{ $needed }票でこの手を指します。
party-more-moves = ほかに{ $more }つの手に票が入っています。
party-ending-votes = 🏳️ パーティーの終了に{ $votes }票入っています。{ $needed }票で終了します。
party-agree = 「{ $move }」に投票
party-withdraw = 自分の票を取り消す
party-stalled = 停滞中？　進める・終える
party-late = 盤面が先に進んでいたため、今の操作は無効になりました。
party-no-vote = この手番には、取り消せる票がありません。

party-stalled-leader = 現在の最多票は「{ $move }」です。票を待たずに今すぐ指すか、パーティーを終了できます。
party-stalled-unvoted = まだ票の入った手がありません。自分の票でも一票入れば、ここからすぐ指せます。パーティーを終了することもできます。
party-stalled-member = 最多票の手をすぐ指せるのは、開始した人かモデレーターだけです。パーティーの終了には投票でき、{ $votes }票で終了します。
party-carry = 最多票の手を指す
party-carried = 最多票の手を指しました。
party-changed = その間に盤面か投票が変わったため、何も指していません。
party-not-leader = 進められるのは、開始した人かモデレーターだけです。
party-end = パーティーを終了…
party-end-ask = 全員のパーティーを終了しますか？　再開はできません。
party-end-ask-vote = 手の代わりにパーティーの終了に投票しますか？　同じ手番で{ $votes }票集まると全員のパーティーが終わり、再開はできません。
party-end-yes = はい、終了する
party-end-vote = はい、終了に投票する
party-end-no = 続ける
party-kept = 何も変更していません。
party-end-voted = パーティーの終了に投票しました。
party-over = パーティーは終了しました。

party-ended = 🏳️ このパーティーは途中で終了しました。
party-credits = 🎉 参加者：{ $names }
party-voter = { $name }（{ $votes }票）
party-more = ほか{ $more }人
party-best = 🧠 コーチが選ぶ最優秀は{ $names }です。1票あたりの平均損失は{ $loss }ヒットでした。
party-again = 新しいパーティーを始める
