# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md


## Commands

command-play = 친구의 공유 코드에 담긴 게임을 그대로 플레이합니다
    .code = 코드, 또는 코드가 들어 있는 메시지 전체
command-daily = 모두에게 같은 오늘의 게임입니다. 기회는 한 번, 힌트는 없습니다
    .game = 도전할 게임
command-leaderboard = 이 서버의 일일 도전 순위
    .game = 한 게임의 전체 순위 (생략하면 게임별 상위권)
    .period = 기간 (기본은 오늘)
command-stats = 내 게임 수, 승리, 최고 기록, 연속 기록, 최근 성적
    .game = 큰 그래프로 자세히 볼 게임
command-resume = 진행 중이거나 끝난 내 게임을 다시 올립니다
    .finished = 끝난 게임을 골라 복기하거나 공유합니다
command-help = 게임과 규칙, 명령어 안내
    .game = 한 게임의 규칙으로 바로 가기
command-mydata = 이 봇에 저장된 내 데이터를 내보내거나 삭제합니다
command-duel = 친구와 똑같은 새 게임을 각자 편할 때 플레이해 겨룹니다
    .game = 겨룰 게임
    .opponent = 도전할 상대 (생략하면 먼저 플레이를 누른 사람)
command-party = 채널 모두가 투표로 함께 두는 한 판
    .game = 함께할 게임
    .votes = 수를 두는 데 필요한 표 (생략하면 { $votes }표, 1이면 누르는 즉시 진행)
command-settings = 내 언어와 게임판 표시 방식
    .language = 내 게임판과 나만 보는 응답의 언어
    .boards = 봇 전용 타일, 또는 화면 낭독기가 읽는 유니코드 이모지
command-setup = 서버의 일일 게시물, 언어, 공개 여부를 설정합니다. 옵션이 없으면 현재 설정을 보여 줍니다
    .channel = 일일 게시물을 올릴 채널
    .hour = 일일 게시물을 올릴 시각 (0~23)
    .timezone = 그 시각의 시간대 (생략하면 UTC)
    .private = 따로 정하지 않은 게임을 비공개로 할지 여부
    .language = 모두가 보는 메시지의 언어
    .off = 일일 게시물을 끕니다
option-seed = { $most }자 이내의 아무 문구 또는 공유 코드. 시드가 같으면 게임도 같습니다
option-private = 게임판을 나에게만 보여 줍니다

## Around a board

embeds-off = 안 보이면 설정 › 채팅 › 임베드를 켜세요.
footer-seed = 시드: { $seed }
footer-daily = 일일 도전: { DAY($day) }
footer-code = 코드: { $code }
footer-duel = 대결: 힌트·무르기 없음
note-late = 기한이 지나 연속 기록과 순위에 들지 않습니다.
note-assisted = 도움받음
note-practice = 연습 중: 첫 결과가 기록으로 남습니다.
note-not-first = 첫 도전이 아니라 순위에 들지 않습니다.
note-switched = 🔀 코드가 바뀌어 순위를 따로 매깁니다.
verb-rules = 규칙
verb-quit = 포기
verb-code = 코드
verb-share = 공유
verb-new = 새 시드
verb-same = 같은 시드
verb-replay = 다시 보기
verb-rankings = 순위
take = 이 시드로 플레이
play = 플레이
play-daily = 일일 도전
previous = 이전
next = 다음
the-end = 🏳️ 종료
given-up = 포기한 게임입니다.
gave-up = 포기
no-move = 🚫 두지 못했습니다
not-yours = { $name } 님의 게임이라 눌러도 바뀌지 않습니다.
quit-solo = { $title } 게임을 포기할까요? 다시 이어 할 수 없습니다.
quit-daily = { $title } 게임을 포기할까요? 일일 도전은 다시 할 수 없습니다.
quit-duel = { $title } 게임을 포기할까요? 상대도 포기하지 않는 한 대결에서 집니다.
quit-yes = 포기하기
quit-no = 계속하기

## Cards and replays

daily-of = { DAY($day) } 일일 도전
listed-daily = { daily-of }
listed-duel = 대결
listed-party = 파티
back-at-it = 다시 도전 중
assisted = 도움받음
late = 기한 지남
not-first = 첫 도전 아님
you = { $name }(나)
results = 결과
refresh = 새로 고침
first-attempts = **이곳의 첫 도전** · { $extent }
extent = { $players }명
extent-paged = { extent } · { $page }/{ $pages }쪽
card-nobody = 아직 아무도 없습니다. 첫 번째로 도전해 보세요.
card-nameless = 공유한 사람의 게임은 삭제되었습니다. 코드는 그대로 쓸 수 있습니다.
card-footer = 이 기록을 깰 수 있을까요? Soulseed가 있는 곳이면 어디서든 /play 명령에 코드를 넣으세요.
card-footer-daily = 이 기록을 깰 수 있을까요? 기회는 오늘 한 번입니다. /daily 명령으로도 도전할 수 있습니다.
share-unfinished = 게임을 끝낸 뒤에 공유하세요.
share-forced = 이 서버에서는 봇의 응답이 본인에게만 보여 카드를 올릴 수 없습니다. 코드를 복사해 직접 올려 주세요.
share-closed = 보관되었거나 잠긴 스레드라 카드를 올릴 수 없습니다. 코드를 복사해 다른 곳에 올려 주세요.
replay-of = { $name } 님의 다시 보기 · { $step }/{ $steps }수
replay-start = 처음
replay-back = 이전
replay-next = 다음
replay-end = 끝
replay-gone = 삭제된 게임이라 다시 볼 수 없습니다. 코드는 그대로 쓸 수 있습니다.
replay-unfinished = 아직 끝나지 않은 게임입니다.
game-number = 게임 번호: { $number }

## Lists of games

list-unfinished = 진행 중인 게임(최신순):
    .none = 진행 중인 게임이 없습니다. `/help`에서 시작하세요.
list-finished = 끝난 게임(최신순)입니다. 골라서 복기하거나 다시 보거나 공유하세요.
    .none = 끝난 게임이 아직 없습니다. `/help`에서 시작하세요.
finished-games = 끝난 게임
unfinished-games = 진행 중인 게임
pick-game = 게임 고르기
enter = 시드·코드로 플레이
    .seed = 시드 또는 공유 코드
    .game = 게임 (코드를 넣으면 코드의 게임)

## Standings

period-today = 오늘
period-yesterday = 어제
period-week = 이번 주
period-month = 이번 달
period-all = 전체
period-total = { $points }점 · { $dailies }회
standings-title = 🏆 일일 도전
standings-for = { $name } 님이 조회한 순위
standings-next = 다음 일일 도전: { $time }
standings-day = { DAY($day) }(UTC)의 일일 도전입니다.
standings-points = 기준을 달성하면 100점입니다. 한 주는 월요일(UTC)에 시작합니다.
standings-own = 내 결과입니다. 서버 순위는 그 서버에서 확인하세요.
standings-no-result = 아직 결과가 없습니다. `/daily`로 도전하세요.
standings-nobody = 아직 아무도 없습니다. 도전은 `/daily`
standings-no-place = 아직 내 순위가 없습니다. 도전은 `/daily`

## Stats

games = 게임 { $games }판
stats-title = 📈 내 기록
stats-none = 끝난 게임이 아직 없습니다. `/{ $game }` 명령으로 시작하세요.
stats-totals = 게임: **{ $games }** · { $measure }: **{ $wins }**({ $share })
stats-streak = 일일 도전 **{ $days }일** 연속(최장 { $longest }일)
stats-no-streak = 연속 기록 없음 · 시작은 `/daily`
stats-bests = 개인 최고 기록(도움 없는 첫 도전)
stats-trend = { $measure }, 최근 { games }
stats-average = 100점 기준 평균 **{ $points }점**, 오른쪽이 최근입니다
stats-duels = ⚔️ 대결
stats-rival = { $name }: { $won }승 { $lost }패 { $drawn }무
stats-footer = 게임을 누르면 모든 최고 기록과 그래프가 나옵니다.

## Help

help-intro = 버튼으로 하는 턴제 게임입니다. 시간제한이 없고, 시드가 같으면 누구에게나 같은 게임이 나옵니다.
help-friends = 🏆 친구와 함께
    .text =
        `/daily` 모두가 하루 한 판, 기회는 한 번
        `/leaderboard` 이 서버의 순위
        `/play` 친구의 공유 코드
        `/duel` 같은 게임으로 일대일 대결
        `/party` 채널 투표로 두는 한 판
        `/setup` 이 서버의 일일 게시물
help-yours = 📁 내 게임과 설정
    .text =
        `/resume` 이어 하기, 끝난 게임의 공유와 다시 보기
        `/stats` 최고 기록, 연속 기록, 최근 성적
        `/settings` 언어, 타일 또는 유니코드
        `/mydata` 저장된 데이터 내보내기와 삭제
help-footer = 게임을 누르면 규칙이 나옵니다. Soulseed는 비공식 팬 작품입니다.
help-commands = 명령어
help-sharing = 시드·공유·비공개
help-share-one = 공유·다시 보기
help-seeds = 🌱 시드와 코드
    .text = 시드는 어떤 단어든 괜찮습니다: `/bargain seed:소금 나방 7`. 코드에는 게임과 옵션, 시드가 담깁니다. 게임판 아래의 코드를 눌러 복사하세요.
help-cards = 📣 공유와 다시 보기
    .text = 공유를 누르면 끝난 게임이 스포일러 없는 카드로 올라갑니다. 친구는 카드에서 같은 시드를 플레이하고, 결과를 비교하고, 다시 보기로 수순을 따라갈 수 있습니다.
help-private = 🔒 비공개 게임
    .text = `private:true`를 붙이거나 아래의 🔒를 누르세요. 게임판은 나만 보며, 공유하지 않는 한 다른 사람이 보는 결과에도 나오지 않습니다.
help-fair = ⚖️ 기록으로 인정되는 것
    .text = 코드마다 첫 도전의 첫 결과만 인정됩니다. 힌트, 튜터, 무르기를 쓰거나 풀이, 다시 보기, 내보낸 데이터를 보면 ‘도움받음’으로 표시됩니다.

## Your data

data-title = 📁 내 데이터
data-held =
    이 봇에 **{ games }**이 저장되어 있습니다.

    플레이하면 Discord 아이디와 표시 이름, 별명, 각 게임의 시드·수순·시각·서버, 기록과 순위, 대결과 투표, 설정, 연습 노트를 저장합니다. 메시지는 읽지 않습니다.
data-notice = 개인정보 안내
    .text = 이 봇의 개인정보 안내문입니다(영어).
data-export = 내보내기
data-exported = 저장된 데이터 전부입니다. 각 게임의 배치가 들어 있으므로, 그 게임을 이어 하거나 다시 하면 ‘도움받음’으로 기록됩니다.
data-delete = 삭제…
data-ask =
    { "**" }{ games }**과 모든 서버의 기록, 순위, 대결, 파티, 연습 노트를 삭제할까요? 되돌릴 수 없습니다.
    이미 올라간 메시지는 채널에 남습니다. 오늘의 일일 도전을 두 번 하지 못하도록 해시 표식만 남깁니다.
data-yes = 모두 삭제하기
data-no = 그대로 두기
data-deleted = 데이터를 삭제했습니다. 언제든 다시 오세요.
exports-limit = 내보내기는 한 시간에 { $most }번까지입니다. { $minutes }분 뒤에 다시 시도하세요.

## Refusals

no-such-game = 이 봇에는 없는 게임입니다. `/help`에서 목록을 보세요.
unknown-command = 없는 명령어입니다. `/help`에서 목록을 보세요.
unknown-control = 손상되었거나 다른 버전의 버튼입니다. 바뀐 것은 없습니다. 진행 중인 게임은 `/resume`으로 다시 올리세요.
game-gone = 다른 게임으로 바뀌었거나 플레이어가 데이터를 삭제해서 더는 없는 게임입니다. `/help`에서 새로 시작하세요.
page-gone = 게임이 진행되어 그 페이지는 더 이상 없습니다.
option-range = `{ $name }` 값은 { $min }부터 { $max }까지의 정수여야 합니다.
option-choices = `{ $name }` 값은 다음 중 하나여야 합니다: `{ $choices }`
seed-long = 시드는 { $most }자까지입니다. 입력한 것은 { $length }자이고 공유 코드도 없습니다.
paste-long = { $most }자를 넘습니다. 시드나 코드만 붙여 넣으세요.
codes-several = 공유 코드가 여러 개입니다. 하나만 붙여 넣으세요.
code-none = 공유 코드가 없거나 잘못 입력되었습니다. 코드는 게임판 아래에 있고 `ISH1-`처럼 시작합니다. 일반 시드는 그 게임의 명령어에 넣으세요.
code-mistyped = 공유 코드 같지만 일부가 틀렸거나 빠졌습니다. 전체를 다시 복사하세요.
code-newer = 이 봇보다 새로운 버전의 코드입니다. 봇 운영자에게 Soulseed 업데이트를 요청하세요.
code-clash = 공유 코드에 담긴 옵션과 `{ $name }` 값이 다릅니다. 그 옵션은 빼 주세요.
starts-limit = 게임은 1분에 { $most }판까지 시작할 수 있습니다. { $seconds }초 뒤에 다시 하거나 `/resume`으로 이어 하세요.
no-help = 이 게임에서는 힌트, 튜터, 무르기를 쓸 수 없습니다.
no-switch = 이 게임은 다른 게임으로 바꿀 수 없습니다.
daily-spent = 데이터를 삭제하기 전에 오늘의 일일 도전을 이미 했습니다.
daily-seed = { DAY($day) } 일일 도전의 시드입니다. 그날(UTC)이 지나면 연습할 수 있습니다. 오늘의 도전은 `/daily game:{ $game }` 명령으로 하세요.
daily-going = 그 일일 도전이 아직 진행 중입니다. `/resume`으로 이어 하세요.
spoiler-going = 스포일러 방지를 위해, 내 일일 도전이 끝나야 다시 보기가 열립니다. `/resume`으로 이어 하세요.
spoiler-ahead = 스포일러 방지를 위해, 내 일일 도전이 끝나야 다시 보기가 열립니다. `/daily game:{ $game }` 명령으로 시작하세요.
tool-closed = 일일 도전이나 대결 중에는 `/{ $tool }` 명령을 쓸 수 없습니다. `/resume`으로 이어 하세요.
busy = 지금 계산 중인 판이 많습니다. 잠시 뒤에 다시 시도하세요.
busy-with-yours = 앞선 요청을 처리하고 있습니다. 잠시 뒤에 다시 시도하세요.
restarting = 봇이 재시작 중이라 바뀐 것은 없습니다. 1분 뒤에 다시 시도하세요.

## Faults

unreadable = 저장된 게임을 읽을 수 없습니다. 다른 게임에는 영향이 없습니다.
discard = 정리하기
discarded = 그 게임을 정리했습니다.
database-busy = 데이터베이스가 혼잡해 처리하지 못했습니다. 바뀐 것은 없습니다. 잠시 뒤에 다시 시도하세요.
disk-full = 봇의 디스크가 가득 차서 바뀐 것은 없습니다. 봇 운영자에게 알려 주세요. 게임은 안전합니다.
went-wrong = 문제가 생겨 되돌렸으며, 바뀐 것은 없습니다. 다시 시도하세요.
answer-refused = Discord가 이곳에 응답을 표시하지 않았습니다. 서버의 `AutoMod`가 시드나 이름을 차단했을 수 있습니다. 게임은 그대로 있으니 봇과의 다이렉트 메시지에서 `/resume`을 쓰거나 다른 시드를 써 보세요.

## Settings

language-name = 한국어
language-auto = Discord 설정대로
boards-tiles = 타일
boards-unicode = 유니코드 이모지
settings =
    언어: **{ $language }**
    게임판: **{ $boards }**
    게임판은 다음에 누를 때 바뀝니다.
setup-title = ⚙️ 서버 설정
setup-off = 일일 게시물이 꺼져 있습니다. `/setup channel: hour:` 명령으로 켜세요.
setup-on = 일일 게시물을 { $time }({ $zone })에 { $channel } 채널로 올립니다.
setup-now = 오늘 게시물은 곧 올라갑니다.
setup-later = 오늘 게시물은 아직 올리기 전입니다.
setup-made = 오늘 게시물은 이미 올렸습니다.
setup-stopped-channel = ⚠️ 채널이 삭제되어 일일 게시물이 멈췄습니다.
setup-stopped-access = ⚠️ 봇이 { $channel } 채널을 볼 수 없게 되었거나 서버에서 추방되어 일일 게시물이 멈췄습니다.
setup-stopped-permissions = ⚠️ 봇이 { $channel } 채널의 메시지 보내기나 링크 첨부 권한을 잃어 일일 게시물이 멈췄습니다.
setup-restart = 바로잡은 뒤 `/setup channel:` 명령을 다시 실행하세요.
setup-advised = 그 채널에 { $permissions } 권한도 주세요. 없으면 봇이 갑자기 멈췄을 때 게시물이 두 번 올라갈 수 있습니다.
setup-rest =
    게시물에 넣는 게임: { $games }
    새 게임: { $private ->
        [true] 따로 정하지 않으면 비공개
       *[false] 따로 정하지 않으면 공개
    }
    언어: { $language }
setup-where = `/setup`은 봇을 초대한 서버에서 실행하세요.
setup-who = `/setup`은 서버 관리하기 권한이 있는 멤버만 쓸 수 있습니다.
setup-clash = `off`는 게시물을 끄고 `channel`과 `hour`는 켭니다. 한쪽만 지정하세요.
setup-zone = 알 수 없는 시간대입니다. 목록에서 `Asia/Seoul` 같은 것을 고르거나 `UTC+9`처럼 적어 주세요.
setup-no-game = 게시물에는 게임이 하나 이상 필요합니다. 끄려면 `off:true`를 쓰세요.
setup-missing =
    { $channel } 채널에 { $permissions } 권한이 없어 올릴 수 없습니다. 바뀐 것은 없습니다.
    채널 편집 › 권한에서 허용해 주세요. 권한 없이 초대했다면 이 링크로 권한을 줄 수 있으며, 게임은 모두 유지됩니다: { $link }
permission-viewchannel = 채널 보기
permission-sendmessages = 메시지 보내기
permission-embedlinks = 링크 첨부
permission-readmessagehistory = 메시지 기록 보기

## The daily post

post-title = 🌱 일일 도전 · { DAY($day) }
post-intro = 모두에게 같은 게임, 기회는 한 번입니다. 다음 도전은 { $time } 열립니다. 어제의 상위권:
post-nobody = 참가자가 없었습니다. 시상대가 비어 있습니다.
post-streak = { $name } { $days }일 연속
post-answer = 🗳️ 지난 문제: { $votes }표
post-vote = 회색 버튼으로 투표하세요. 비밀 투표이며, 정답은 다음 게시물에 나옵니다.
poll-voted = **{ $choice }**에 투표했습니다. 정답이 실리는 다음 게시물 전까지 바꿀 수 있습니다.
poll-closed = 마감된 투표입니다. 오늘의 문제는 최신 일일 게시물에 있습니다.

## Duels

together-alone = 함께할 사람이 필요합니다. 서버나 친구와의 대화방에서 쓰세요.
together-hidden = 이 서버에서는 봇의 응답이 본인에게만 보여 아무도 참여할 수 없습니다.
duel-title = ⚔️ 대결 · { $game }
duel-open = { $challenger } 님이 상대를 찾습니다. 먼저 플레이를 누른 사람이 상대가 됩니다. { $time } 마감됩니다.
duel-named = { $challenger } 님이 { $opponent } 님에게 도전합니다. 각자 준비되면 플레이를 누르세요. { $time } 마감됩니다.
duel-terms = 같은 게임을 각자 비공개로, 도움 없이 합니다. 둘 다 시작하고 한 명만 제때 끝내면 그 사람이 이깁니다.
duel-side-challenger = 도전자
duel-side-opponent = 상대
duel-seat = 빈자리
duel-waiting = 시작 전
duel-playing = 진행 중: { $moves }수
duel-unfinished = { $moves }수에서 미완료
duel-done = 완료
duel-play = 플레이
duel-refresh = 새로 고침
duel-decline = 취소
duel-rematch = 재대결
duel-won = 🏆 { $name } 님의 승리입니다.
duel-drawn = 🤝 무승부입니다.
duel-declined = { $name } 님이 거절했습니다. 전적에는 남지 않습니다.
duel-withdrawn = { $name } 님이 철회했습니다. 전적에는 남지 않습니다.
duel-lapsed = 기한이 지났습니다. 전적에는 남지 않습니다.
duel-parted = { $step }수째에 갈렸습니다. { $first }: { $one } / { $second }: { $other }
duel-alike = 갈린 곳이 없습니다. { $moves }수가 같았습니다.
duel-wait = 게임을 마쳤습니다. 결과와 복기는 상대가 끝내거나 대결이 마감되면 열립니다.
duel-self = 자신과는 대결할 수 없습니다. 친구를 지정하거나 `opponent`를 비워 상대를 모집하세요.
duel-bot = 봇은 플레이를 누를 수 없습니다. 사람을 지정하거나 `opponent`를 비워 상대를 모집하세요.
duel-taken = 두 자리가 모두 찼습니다. `/duel`로 직접 시작하세요.
duel-not-yours = 이 대결의 두 사람만 할 수 있습니다.
duel-begun = 둘 다 시작해서 취소할 수 없습니다. 내 게임판에서 포기할 수는 있습니다.
duel-rematched = 재대결이 이미 올라와 있습니다.
duel-sealed = 대결 중인 게임이라 두 사람이 모두 끝내야 열립니다.
duel-gone = 한쪽이 데이터를 삭제해서 더는 없는 대결입니다.

## Parties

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
