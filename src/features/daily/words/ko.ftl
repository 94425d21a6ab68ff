command-daily = 모두에게 같은 오늘의 게임입니다. 기회는 한 번, 힌트는 없습니다
    .game = 도전할 게임
daily-standings = 순위
daily-spent = 데이터를 삭제하기 전에 오늘의 일일 도전을 이미 했습니다.
daily-other-day = 그 버튼은 { DAY($day) } 일일 도전의 버튼입니다. 이곳의 오늘은 { DAY($today) }입니다.
daily-unfinished = 그날의 도전을 이미 시작했으므로 마저 할 수 있습니다.
daily-go-on = { DAY($day) } 도전 이어 하기
