post-title = 🌱 デイリー · { DAY($day) }
post-intro = 全員同じゲームで、挑戦は一度だけ。次の更新は{ $time }です。昨日の上位：
post-nobody = 挑戦者なし。表彰台は空いています。
post-streak = { $name } { $days }日連続
post-answer = 🗳️ 前回の局面：{ $votes }票
post-vote = 灰色のボタンで投票します。投票先は誰にも見えず、答えは次の投稿に載ります。
poll-voted = **{ $choice }**に投票しました。答えが載る次の投稿までは変更できます。
poll-closed = その投票は締め切りました。今日の局面は最新のデイリー投稿にあります。
