# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

option-seed = { $most }자 이내의 아무 문구 또는 공유 코드. 시드가 같으면 게임도 같습니다
option-private = 게임판을 나에게만 보여 줍니다

seed-shown = 시드: { $seed }
code-shown = 코드: { $code }
note-late-daily = 날짜가 지난 일일 도전이라서 연속 기록과 순위에 반영되지 않습니다.
note-assisted = 이 게임에서 도움을 받았으므로 결과에 도움받음 표시가 붙습니다.
note-practice = 지금부터는 연습입니다. 처음 끝낸 결과만 기록됩니다.
note-not-first = 전에 해 본 게임이라 이번 시도는 순위에 오르지 않습니다.
note-switched = 옵션이 바뀌어 다른 게임이 되었습니다. 처음 연 게임과는 순위를 따로 매깁니다.
button-rules = 규칙
button-quit = 포기
button-code = 공유 코드 받기
button-share = 내 결과 공유
button-new = 새 시드로 새 게임
button-same = 같은 시드로 새 게임
button-replay = 다시 보기 열기
button-take = 이 시드로 플레이
play = 플레이
play-here = 여기서 게임 시작
play-daily = 일일 도전 시작
previous = 이전
next = 다음
given-up = 포기한 게임입니다.
gave-up = 포기
no-move = 🚫 **수를 두지 않았습니다.** { $reason }
not-yours = { $name } 님의 게임이라 눌러도 바뀌지 않습니다.

daily-of = { DAY($day) } 일일 도전
assisted = 도움받음
you = { $name }(나)
refresh = 새로 고침
extent = { $players }명 참가
extent-paged = { extent } · { $page }/{ $pages }쪽

finished-games = 끝난 게임

period-total = 일일 도전 { $dailies }회, { $points }점

games = 게임 { $games }판

no-such-game = 이 봇에는 없는 게임입니다. `/help`에서 목록을 보세요.
unknown-command = 없는 명령어입니다. `/help`에서 목록을 보세요.
unknown-button = 손상되었거나 다른 버전의 버튼입니다. 바뀐 것은 없습니다. 진행 중인 게임은 `/resume`으로 다시 올리세요.
game-gone = 다른 게임으로 바뀌었거나 플레이어가 데이터를 삭제해서 더는 없는 게임입니다. `/help`에서 새로 시작하세요.
option-range = `{ $name }` 값은 { $min }부터 { $max }까지의 정수여야 합니다.
option-choices = `{ $name }` 값은 다음 중 하나여야 합니다: `{ $choices }`
seed-long = 시드는 { $most }자까지입니다. 입력한 것은 { $length }자이고 공유 코드도 없습니다.
paste-long = { $most }자를 넘습니다. 시드나 코드만 붙여 넣으세요.
codes-several = 공유 코드가 여러 개입니다. 하나만 붙여 넣으세요.
code-mistyped = 공유 코드 같지만 일부가 틀렸거나 빠졌습니다. 전체를 다시 복사하세요.
code-newer = 이 봇보다 새로운 버전의 코드입니다. 봇 운영자에게 Soulseed 업데이트를 요청하세요.
code-clash = 공유 코드에 담긴 옵션과 `{ $name }` 값이 다릅니다. 그 옵션은 빼 주세요.
starts-limit = 게임은 1분에 { $most }판까지 시작할 수 있습니다. { $seconds }초 뒤에 다시 하거나 `/resume`으로 이어 하세요.
no-help = 이 게임에서는 힌트, 튜터, 무르기를 쓸 수 없습니다.
daily-seed = 그 시드는 { DAY($day) } 일일 도전입니다. 모든 시간대에서 그 날짜가 끝나면 연습할 수 있습니다. 오늘의 게임은 `/daily game:{ $game }`입니다.
spoiler-going = 스포일러 방지를 위해, 내 일일 도전이 끝나야 다시 보기가 열립니다. `/resume`으로 이어 하세요.
spoiler-ahead = 스포일러 방지를 위해, 다시 보기는 그날의 내 도전이 끝나거나 그 날짜가 모든 시간대에서 지나야 열립니다. 오늘의 도전은 `/daily game:{ $game }` 명령으로 시작하세요.
busy = 지금 계산 중인 판이 많습니다. 잠시 뒤에 다시 시도하세요.
busy-with-yours = 앞선 요청을 처리하고 있습니다. 잠시 뒤에 다시 시도하세요.
restarting = 봇이 재시작 중이라 바뀐 것은 없습니다. 1분 뒤에 다시 시도하세요.

unreadable = 저장된 게임을 읽을 수 없습니다. 다른 게임에는 영향이 없습니다.
discard = 정리하기
database-busy = 데이터베이스가 혼잡해 처리하지 못했습니다. 바뀐 것은 없습니다. 잠시 뒤에 다시 시도하세요.
disk-full = 봇의 디스크가 가득 차서 바뀐 것은 없습니다. 봇 운영자에게 알려 주세요. 게임은 안전합니다.
went-wrong = 문제가 생겨 되돌렸으며, 바뀐 것은 없습니다. 다시 시도하세요.
reply-refused = Discord가 이곳에 응답을 표시하지 않았습니다. 서버의 `AutoMod`가 시드나 이름을 차단했을 수 있습니다. 게임은 그대로 있으니 봇과의 다이렉트 메시지에서 `/resume`을 쓰거나 다른 시드를 써 보세요.

language-name = 한국어
language-auto = Discord 설정대로
posting-channel = 게시할 채널이 삭제되었습니다. 다른 채널을 골라 주세요.
posting-missing = { $channel }에서 봇에게 { $permissions } 권한이 없습니다. 채널 편집 › 권한에서 허용해 주세요.
posting-permissions = Discord가 { $channel }에 게시하는 것을 막았습니다. 그 채널에서 봇의 권한을 확인해 주세요.
posting-embeds = Discord가 본문을 빼 버렸습니다. { $channel }에서 봇에게 **링크 첨부** 권한이 없을 때 생기는 일입니다.
posting-thread = { $channel } 스레드가 잠겨 있습니다. 잠금을 풀거나 다른 채널을 골라 주세요.
posting-automod = 이름을 모두 뺐는데도 { $channel }에서 `AutoMod`가 차단했습니다. 규칙을 확인해 주세요.
posting-refused = Discord가 { $channel }에서 메시지를 거부했습니다.
posting-doubtful = 게시 도중에 연결이 끊겼고 도착했는지 확인할 수 없어서, 두 번 올리지 않도록 건너뛰었습니다. { $channel }에서 **메시지 기록 보기** 권한이 있으면 확인할 수 있습니다.
permission-viewchannel = 채널 보기
permission-sendmessages = 메시지 보내기
permission-embedlinks = 링크 첨부
permission-readmessagehistory = 메시지 기록 보기

needs-company = 함께할 사람이 필요합니다. 서버나 친구와의 대화방에서 쓰세요.
needs-public-replies = 이 서버에서는 봇의 응답이 본인에게만 보여 아무도 참여할 수 없습니다.
handed-in-duel = 게임을 마쳤습니다. 결과와 복기는 상대가 끝내거나 대결이 마감되면 열립니다.
sealed-duel = 대결 중인 게임이라 두 사람이 모두 끝내야 열립니다.

button-again = 다시 하기
button-sealed = 결과 확인
seed-hidden = 직접 입력한 시드 (이 서버에서는 숨김)
former-player = 이전 플레이어
former-member = 서버를 떠난 멤버
barred = 관리자가 이 서버의 순위, 컵, 대결, 투표, 공유에서 당신을 제외했습니다. 비공개로는 계속 플레이할 수 있습니다.
board-taken-down = 이 게임판은 더 이상 공개되지 않습니다. 플레이어는 `/resume`으로 비공개로 이어 할 수 있습니다.
needs-server = 봇을 초대한 서버에서 사용하세요.
needs-permission = { $permissions } 권한이 있는 멤버만 할 수 있습니다.
sealed-daily = 일일 도전의 시드와 코드는 모든 시간대에서 그 날짜가 끝나면 공개됩니다. 그때까지는 `/daily`로 오늘의 게임을 하세요.
sealed-cup = 컵의 한 라운드라서 컵이 끝날 때까지 공개되지 않습니다.
sealed-seed = 아직 진행 중인 대결의 시드입니다. 대결이 끝나면 플레이할 수 있습니다.
handed-in-cup = 라운드를 제출했습니다. 결과와 복기는 컵이 끝나면 공개됩니다.
permission-manageguild = 서버 관리하기
permission-manageevents = 이벤트 관리하기
permission-managemessages = 메시지 관리
permission-sendmessagesinthreads = 스레드에서 메시지 보내기
permission-attachfiles = 파일 첨부
result-unreadable = 결과를 읽을 수 없음
tied-too = { $more }명이 더 같은 메달입니다.
note-late-cup = 컵이 끝나서 이 라운드는 점수를 받지 못합니다.
option-of-another-game = `{ $name }` 옵션은 { $owner }의 옵션인데, 고른 게임은 { $game }입니다. 옵션을 빼거나 그 게임을 고르세요.
