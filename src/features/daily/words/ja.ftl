command-daily = 全員共通の今日のゲームです。挑戦は一度だけで、ヒントはありません
    .game = 挑戦するゲーム
daily-standings = 順位
daily-spent = データを削除する前に、今日のデイリーに挑戦済みです。
