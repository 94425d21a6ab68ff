command-party = 채널 모두가 투표로 함께 두는 한 판
    .game = 함께할 게임
    .votes = 수를 두는 데 필요한 표 (생략하면 { $votes }표, 1이면 누르는 즉시 진행)
party-footer = { $name } 님의 파티: 누구나 누를 수 있습니다
party-idle = { $votes ->
        [1] 누가 눌러도 바로 둡니다.
       *[other] 누르면 투표, { $votes }표면 둡니다.
    }
party-ending = 파티 종료
party-manage = 관리
party-options = 시작한 사람이나 관리자는 1위 수를 바로 두거나 파티를 끝낼 수 있습니다. 다른 사람이 종료를 누르면 한 표로 계산되며 { $votes }표가 필요합니다.
party-carry = 1위 수 두기
party-end = 파티 종료
party-again = 새 파티
party-late = 판이 이미 진행되어 방금 누른 버튼은 반영되지 않았습니다.
party-not-leader = 파티를 시작한 사람이나 관리자만 진행할 수 있습니다.
party-no-votes = 표를 받은 수가 없습니다. 먼저 투표하세요.
party-credits = 🎉 함께한 사람
party-more = 외 { $more }명
party-best = 🧠 코치가 뽑은 최우수 참가자
    .text = { $names }: 표당 손실 { $loss }타
party-name = 파티
