command-settings = 내 언어와 게임판 표시 방식
    .language = 내 게임판과 나만 보는 응답의 언어
    .boards = 봇 전용 타일, 또는 화면 낭독기가 읽는 유니코드 이모지
boards-tiles = 타일
boards-unicode = 유니코드 이모지
settings =
    언어: **{ $language }**
    게임판: **{ $boards }**
    게임판은 다음에 누를 때 바뀝니다.
