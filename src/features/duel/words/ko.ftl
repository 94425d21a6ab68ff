command-duel = 친구와 똑같은 게임을 각자 편할 때 플레이해 겨룹니다
    .game = 겨룰 게임
    .opponent = 도전할 상대 (생략하면 먼저 플레이를 누른 사람)
    .seed = 직접 고른 시드나 공유 코드 (넣으면 전적에 남지 않는 친선 대결)
duel-name = 대결
duel-title = ⚔️ 대결 · { $game }
duel-title-friendly = ⚔️ 친선 대결 · { $game }
duel-friendly = 도전자가 판을 직접 고른 친선 대결이므로 전적에 남지 않습니다.

duel-ping = { $mention } 님, 대결 신청이 왔습니다.
duel-unpinged = 도전자가 조금 전에 알림을 보냈기 때문에 이번에는 알림이 가지 않았습니다.
duel-open = { $challenger } 님이 상대를 찾습니다. 먼저 플레이를 누른 사람이 상대가 됩니다. 같은 게임을 각자 비공개로, 도움 없이 합니다.
duel-named = { $challenger } 님이 { $opponent } 님에게 도전합니다. 각자 준비되면 플레이를 누르세요. 같은 게임을 비공개로, 도움 없이 합니다.
duel-ranking = **승자를 정하는 방법**
duel-terms = 대결은 { $time } 마감됩니다. 둘 다 시작하고 한 명만 제때 끝내면 그 사람이 이깁니다. 한 수라도 두면 취소할 수 없습니다.
duel-waiting = { $name } 님은 아직 시작하지 않았습니다.
duel-playing = { $name } 님은 플레이 중입니다.
duel-done = { $name } 님은 끝냈습니다.
duel-play = 플레이
duel-refresh = 새로 고침
duel-decline = 대결 취소

duel-won = 🏆 { $name } 님의 승리입니다.
duel-why-gave-up = 상대가 포기했습니다.
duel-why-time = 상대가 기한 안에 끝내지 못했습니다.
duel-why-deleted = 상대가 데이터를 삭제해서 두 게임을 비교할 수 없습니다.
duel-drawn = 🤝 두 결과의 순위가 같아 무승부입니다.
duel-both-gave-up = 🤝 둘 다 포기해서 무승부입니다.
duel-unfinished = 끝내지 않음
duel-deleted = 삭제된 게임
duel-differed = { $step }단계에서 처음 갈렸습니다. { $challenger } 님의 선택은 “{ $one }”, { $opponent } 님의 선택은 “{ $other }”입니다.
duel-replay = { $name } 님의 게임 다시 보기
duel-rematch-same = 재대결
duel-rematch = 새 시드로 재대결

duel-declined = { $challenger } 님의 도전이 거절되었습니다.
duel-withdrawn = { $challenger } 님이 대결을 취소했습니다.
duel-lapsed = 두 사람이 시작하기 전에 기한이 지나 { $challenger } 님의 도전이 만료되었습니다.
duel-lapsed-unfinished = 둘 다 기한 안에 끝내지 못해 { $challenger } 님의 도전이 만료되었습니다.
duel-lapsed-on-hold = 보류된 채 기한이 지나 { $challenger } 님의 도전이 만료되었습니다.
duel-on-hold = 한 사람이 이곳에서 대결에 참가할 수 없어 보류 중입니다. 마감({ $time })까지 그대로면 전적에 남지 않습니다. 이미 시작한 게임은 `/resume`으로 이어서 할 수 있습니다.
duel-hidden = 한 사람이 이곳에서 대결에 참가할 수 없어 이 대결은 표시하지 않습니다.
duel-uncounted = 전적에는 남지 않습니다. `/duel`로 새로 시작할 수 있습니다.

duel-record = ⚔️ 대결
duel-rival = { $name } 상대: { $won }승 { $lost }패 { $drawn }무
duel-more-rivals = 이 밖에 상대가 { $more }명 더 있습니다.

duel-self = 자신과는 대결할 수 없습니다. 친구를 지정하거나 `opponent`를 비워 상대를 모집하세요.
duel-bot = 봇은 플레이를 누를 수 없습니다. 사람을 지정하거나 `opponent`를 비워 상대를 모집하세요.
duel-unavailable = 그 사람은 이곳에서 대결에 참가할 수 없습니다.
duel-taken = 이 대결은 이미 두 사람이 정해졌습니다. `/duel`로 직접 시작하세요.
duel-not-yours = 이 대결의 두 사람만 할 수 있습니다.
duel-moved = 이미 수를 두었으므로 취소할 수 없습니다. 상대가 끝내 시작하지 않으면 전적에 남지 않습니다.
duel-begun = 둘 다 시작해서 취소할 수 없습니다. 내 게임판에서 포기할 수는 있습니다.
duel-rematched = 재대결이 이미 올라와 있습니다.
duel-gone = 플레이어가 데이터를 삭제해서 더는 없는 대결입니다.
