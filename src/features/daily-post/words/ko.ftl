post-title = 🌱 일일 도전 · { DAY($day) }
post-intro = 모두에게 같은 게임, 기회는 한 번입니다. 다음 도전은 { $time } 열립니다. 어제의 상위권:
post-nobody = 참가자가 없었습니다. 시상대가 비어 있습니다.
post-streak = { $name } { $days }일 연속
post-answer = 🗳️ 지난 문제: { $votes }표
post-vote = 회색 버튼으로 투표하세요. 비밀 투표이며, 정답은 다음 게시물에 나옵니다.
poll-voted = **{ $choice }**에 투표했습니다. 정답이 실리는 다음 게시물 전까지 바꿀 수 있습니다.
poll-closed = 마감된 투표입니다. 오늘의 문제는 최신 일일 게시물에 있습니다.
