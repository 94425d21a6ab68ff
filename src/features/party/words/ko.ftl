command-party = 채널 모두가 투표로 함께 두는 한 판
    .game = 함께할 게임
    .votes = 수를 두는 데 필요한 표 (생략하면 { $votes }표, 1이면 누르는 즉시 진행)
party-name = 파티

party-idle = { $votes ->
        [1] 🗳️ 모두가 함께 두는 판입니다. 누가 눌러도 바로 둡니다.
       *[other] 🗳️ 누구나 수를 눌러 투표할 수 있습니다. 먼저 { $votes }표를 받은 수를 둡니다.
    }
party-move-votes = 🗳️ “{ $move }”에 { $votes }표가 모였습니다. { $needed }표가 되면 이 수를 둡니다.
party-more-moves = 이 밖에 표를 받은 수가 { $more }개 더 있습니다.
party-ending-votes = 🏳️ 파티 종료에 { $votes }표가 모였습니다. { $needed }표가 되면 끝납니다.
party-agree = “{ $move }”에 투표
party-withdraw = 내 표 철회
party-stalled = 멈췄나요? 진행 또는 종료
party-late = 판이 이미 진행되어 방금 누른 버튼은 반영되지 않았습니다.
party-no-vote = 이번 차례에는 철회할 표가 없습니다.

party-stalled-leader = 지금 1위는 “{ $move }”입니다. 표를 더 기다리지 않고 바로 두거나 파티를 끝낼 수 있습니다.
party-stalled-unvoted = 아직 표를 받은 수가 없습니다. 내 표라도 한 표가 들어오면 여기서 바로 둘 수 있습니다. 파티를 끝낼 수도 있습니다.
party-stalled-member = 1위 수를 바로 두는 것은 파티를 시작한 사람이나 관리자만 할 수 있습니다. 파티 종료에는 투표할 수 있으며 { $votes }표가 필요합니다.
party-carry = 1위 수 두기
party-carried = 1위 수를 두었습니다.
party-changed = 그사이 판이나 투표가 바뀌어 아무 수도 두지 않았습니다.
party-not-leader = 파티를 시작한 사람이나 관리자만 진행할 수 있습니다.
party-end = 파티 종료…
party-end-ask = 모두의 파티를 끝낼까요? 다시 이어 할 수 없습니다.
party-end-ask-vote = 수 대신 파티 종료에 투표할까요? 한 차례에 { $votes }표가 모이면 모두의 파티가 끝나며 다시 이어 할 수 없습니다.
party-end-yes = 네, 파티를 끝냅니다
party-end-vote = 네, 종료에 투표합니다
party-end-no = 계속하기
party-kept = 아무것도 바뀌지 않았습니다.
party-end-voted = 파티 종료에 투표했습니다.
party-over = 파티가 끝났습니다.

party-ended = 🏳️ 이 파티는 도중에 종료되었습니다.
party-credits = 🎉 함께한 사람: { $names }
party-voter = { $name }({ $votes }표)
party-more = 그 밖의 { $more }명
party-best = 🧠 코치가 뽑은 최우수 참가자는 { $names }입니다. 표당 평균 손실은 { $loss }타였습니다.
party-again = 새 파티 시작
