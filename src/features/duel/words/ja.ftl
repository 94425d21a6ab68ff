command-duel = 友達と同じゲームをそれぞれ好きな時間に遊び、結果を競います
    .game = 対戦するゲーム
    .opponent = 挑む相手（省略すると最初に「プレイ」を押した人）
    .seed = 自分で選んだシードか共有コード（指定すると戦績に入らない親善対戦）
duel-name = 対戦
duel-title = ⚔️ 対戦 · { $game }
duel-title-friendly = ⚔️ 親善対戦 · { $game }
duel-friendly = 挑戦者が内容を選んだ親善対戦なので、戦績には入りません。

duel-ping = { $mention }さん、対戦の申し込みです。
duel-unpinged = 挑戦者が少し前に通知を送っているため、今回は通知していません。
duel-open = { $challenger }さんが相手を募集中です。最初に「プレイ」を押した人が相手になります。同じゲームを非公開・手助けなしで遊びます。
duel-named = { $challenger }さんが{ $opponent }さんに挑戦します。準備ができたら各自「プレイ」を押してください。同じゲームを非公開・手助けなしで遊びます。
duel-ranking = **勝者の決め方**
duel-terms = 締め切りは{ $time }です。二人とも開始し、期限内に終えたのが一人だけなら、その人の勝ちです。一手でも指すと取りやめできません。
duel-waiting = { $name }さんはまだ始めていません。
duel-playing = { $name }さんはプレイ中です。
duel-done = { $name }さんは終えました。
duel-play = プレイ
duel-refresh = 更新
duel-decline = 対戦を取りやめる

duel-won = 🏆 { $name }さんの勝ちです。
duel-why-gave-up = 相手が降参しました。
duel-why-time = 相手が期限内に終えられませんでした。
duel-why-deleted = 相手がデータを削除したため、二つのゲームは比べられません。
duel-drawn = 🤝 二人の結果が同順位のため、引き分けです。
duel-both-gave-up = 🤝 二人とも降参したため、引き分けです。
duel-unfinished = 未完了
duel-deleted = ゲームは削除済み
duel-differed = 最初に分かれたのはステップ{ $step }です。{ $challenger }さんは「{ $one }」、{ $opponent }さんは「{ $other }」を選びました。
duel-replay = { $name }さんのリプレイ
duel-rematch-same = 再戦
duel-rematch = 新しいシードで再戦

duel-declined = { $challenger }さんの挑戦は辞退されました。
duel-withdrawn = { $challenger }さんが対戦を取りやめました。
duel-lapsed = 二人が始める前に期限が過ぎたため、{ $challenger }さんの挑戦は失効しました。
duel-lapsed-unfinished = どちらも期限内に終えなかったため、{ $challenger }さんの挑戦は失効しました。
duel-lapsed-on-hold = { $challenger }さんの挑戦は、保留のまま期限が過ぎて失効しました。
duel-on-hold = 一方のプレイヤーがここでは対戦に参加できないため、この対戦は保留中です。締め切り（{ $time }）までそのままなら、戦績には入りません。始めたゲームは `/resume` で続けられます。
duel-hidden = 一方のプレイヤーがここでは対戦に参加できないため、この対戦は表示されません。
duel-uncounted = 戦績には入りません。`/duel` で新しく始められます。

duel-record = ⚔️ 対戦
duel-rival = 対{ $name }：{ $won }勝{ $lost }敗{ $drawn }分
duel-more-rivals = ほかに{ $more }人の相手がいます。

duel-self = 自分とは対戦できません。友達を指定するか、`opponent` を省いて募集してください。
duel-bot = ボットとは対戦できません。友達を指定するか、`opponent` を省いて募集してください。
duel-unavailable = その人はここでは対戦に参加できません。
duel-taken = 対戦相手はすでに決まっています。`/duel` で自分の対戦を始められます。
duel-not-yours = この対戦の二人だけができる操作です。
duel-moved = すでに手を指しているため、取りやめできません。相手が始めなければ、戦績には入りません。
duel-begun = 二人とも始めているため取りやめできません。自分の盤面で降参はできます。
duel-rematched = 再戦はすでに投稿されています。
duel-gone = プレイヤーがデータを削除したため、この対戦はもうありません。
