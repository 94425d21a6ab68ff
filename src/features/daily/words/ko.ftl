command-daily = 모두에게 같은 오늘의 게임입니다. 기회는 한 번, 힌트는 없습니다
    .game = 도전할 게임
daily-standings = 순위
daily-spent = 데이터를 삭제하기 전에 오늘의 일일 도전을 이미 했습니다.
