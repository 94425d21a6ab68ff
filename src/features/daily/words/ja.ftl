command-daily = 全員共通の今日のゲームです。挑戦は一度だけで、ヒントはありません
    .game = 挑戦するゲーム
daily-standings = 順位
daily-spent = データを削除する前に、今日のデイリーに挑戦済みです。
daily-other-day = そのボタンは{ DAY($day) }のデイリーのものです。ここでは今日は{ DAY($today) }です。
daily-unfinished = その日の挑戦は開始済みなので、続きを遊べます。
daily-go-on = { DAY($day) }の続きを遊ぶ
