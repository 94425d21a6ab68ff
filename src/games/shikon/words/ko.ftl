# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

game-title = 일령사혼
game-name = 일령사혼
game-pitch = 혼을 합쳐 정령을 만들고, 마기가 퍼지기 전에 땅을 정화하는 퍼즐
game-in-post = 일일 게시물에 일령사혼을 넣을지 여부 (기본은 넣음)
game-wins = 정화한 땅
game-points = 기준 대비 점수
game-ranking = 더 적은 수로 정화한 쪽이 앞서고, 수가 같으면 덜 무른 쪽이 앞섭니다.
game-scoring = 기준과 같은 수로 정화하면 100점, 더 적으면 최대 120점, 더 많으면 그보다 낮습니다. 한 번 무를 때마다 2점이 깎이고, 실패는 0점입니다.
why-purified = 승자만 모든 칸을 정화했습니다.
why-moves = 승자는 { moves }, 상대는 { $others }수가 걸렸습니다.
why-undos = 둘 다 { moves }가 걸렸지만, 승자는 { $undos }번, 상대는 { $others }번 물렀습니다.
option-difficulty = 퍼즐의 난이도 (생략하면 보통)
option-wards = 결계가 계속 남을지(기본), 몇 번의 확산 뒤 사라질지
option-lesson = 짧은 수업 { $lessons }개 중 하나를 합니다. 1부터 시작하세요
    .set = 수업 { $value }
option-level = 스테이지 { $levels }개 중 하나를 풀고 별을 모읍니다
    .set = 스테이지 { $value }
command-levels = 일령사혼의 스테이지 지도와 내 별
wards-permanent = 영구 결계
wards-fading = 사라지는 결계

## Stored in rows, so these keep their ids and arguments for good

difficulty-easy = 쉬움
    .lower = 쉬움
difficulty-normal = 보통
    .lower = 보통
difficulty-hard = 어려움
    .lower = 어려움
moves = { $moves }수
cells = { $cells }칸
on-par = 기준과 같음
under-par = 기준보다 { $by }수 적음
over-par = 기준보다 { $by }수 많음
progress = { moves } 진행, 기준 { $par }수, 오염 { $cells }칸
summary-won = { moves } 만에 정화, { $against }
summary-lost = { moves } 만에 실패
best-par = 기준 대비 최고 기록, { $difficulty }
    .value = { moves }, { $against }
best-graded = 기준 대비 최고 기록, { $difficulty }(버전 2)
summary-undos = { $summary }, 무르기 { $undos }번

## Pieces

kind-courage = 용기
    .power = **용기**(아라미타마)는 레벨에 따라 3×3, 5×5, 7×7…을 정화하고 그 안의 말을 없앱니다.
kind-friendship = 친화
    .power = **친화**(니기미타마)는 3×3을 정화하고 자기 레벨 이하의 정령을 강화합니다.
kind-love = 사랑
    .power = **사랑**(사키미타마)은 혼을 2, 4, 6, 8개 생성합니다.
kind-wisdom = 지혜
    .power = **지혜**(쿠시미타마)는 폭 1, 3, 5…칸의 십자를 정화하고 결계를 칩니다.
kind-harmony = 조화
    .power = **조화**(나오히)는 네 가지 혼을 각각 레벨 수만큼 모아 만듭니다. 용기와 같은 범위를 정화하고 결계를 치며, 정령을 강화하고 혼을 생성합니다.
soul = { $kind }의 혼
spirit = { $kind } { $level }레벨
many-pieces = 말 { $count }개

## Refusals

no-piece = { $place }에는 말이 없습니다.
no-spirit = 발동은 정령만 할 수 있습니다. 혼을 합쳐 정령을 만드세요.
place-tainted = { PARTICLE($place, "은", "는") } 오염되어 있습니다.
place-taken = { $place }에는 이미 말이 있습니다.
nothing-to-undo = 무를 것이 없습니다.
already-pure = 이 땅은 이미 정화되었습니다.
board-lost = 이미 실패한 판입니다.
no-such-move = 이 판에서 둘 수 없는 수입니다.

## The board

title-lesson = ⛩️ 수업 { $lesson }/{ $lessons }: { $title }
title-level = ⛩️ 스테이지 { $level }: { $title }
welcome = 혼을 합쳐 정령을 만들고, 발동해서 오염된 칸을 모두 정화하세요. 처음이라면 1분짜리 첫 수업을 해 보세요.
score = **{ $moves }수 · { $par }** · { $left ->
        [1] **다음 수에 확산**
       *[other] { $left }수 뒤 확산
    }
par = 기준 { $par }수
par-proven = 최단 { $par }수
details = 상세
line-so-far = 지금까지: `{ $line }`
spreads = { $moves ->
        [1] **다음 수 뒤에 확산**
       *[other] **{ $moves }수 뒤에 확산**
    }
takes = { cells } 잠식
takes-pieces = { cells }과 { $pieces } 잠식
walled-in = 결계가 사방을 막고 있음
level-on = { $place }에 { $level }레벨
safe-on-wards = 결계 위라 안전: { $places }
ward-span = { $places } 확산 { $spreads }번
ward-spans = 결계가 버티는 횟수: { $spans }
stock = 혼: { $souls }
next-spawns = 다음에 나올 혼: { $souls }

## What just happened

order-move = { $piece } { $from } → { $to } 이동
order-trigger = { $from }의 { $piece } 발동
command-move = { PARTICLE($piece, "을", "를") } { $from }에서 { PARTICLE($to, "으로", "로") } 옮기세요.
command-trigger = { $from }의 { PARTICLE($piece, "을", "를") } 발동하세요.
news-restarted = 처음으로 돌아왔습니다.
news-undone = 무르기: { $order }.
news-moved = { $piece } { $from } → { $to } 이동.
news-fused = { $piece } { $from } → { $to }, 혼 { $souls }개가 { PARTICLE($spirit, "으로", "로") } 합체.
news-triggered = { $from }의 { $piece }: { $deeds }.
news-idle = { $from }의 { $piece }: 변화 없음.
deed-purified = { cells } 정화
deed-warded = { cells } 결계
deed-destroyed = { $pieces } 파괴
deed-raised = { $pieces } 강화
deed-spawned = { $pieces } 생성
news-spread = { $cells ->
        [0] 마기 확산 저지.
       *[other] 마기가 { cells } 확산.
    }
news-toll = 마기가 { cells } 확산, { $pieces } 파괴.
news-faded = 결계 { $wards }칸 소멸.

## A chosen piece

would = { $place }의 { $piece } 발동 시:
holding = { $place } { $piece } 선택.
would-purify = { $cells ->
        [0] 정화 없음
       *[other] { cells } 정화
    }
would-destroy = { $pieces } 파괴
would-raise = { $pieces } 강화
would-spawn = { $pieces } 생성
would-ward = { cells } 결계
fuses-on = 합체 칸: { $places }
cannot-fuse = 아직 합칠 수 없습니다. 먼저 혼을 모으세요.
goes = { $hand }에서 { $target } 자리로 옮깁니다.
goes-fusing = { $hand }에서 { $target } 자리로 옮기면 { PARTICLE($spirit, "이", "가") } 됩니다.

## Controls

button-undo = 무르기
button-restart = 처음부터
button-hint = 힌트
button-trigger = 발동
button-back = 취소
button-type = 수 입력
quick-menu = 한 번에 합체 또는 발동…
quick-none = 아직 합칠 수 없음
quick-trigger = { $place }의 { $spirit } 발동
quick-fuse = { $from }→{ $to } { $spirit } 합체
quick-carry = { $from }→{ $to } { $spirit } 이동
quick-and-trigger = { $move } 후 발동
quick-purifies = { cells } 정화
typed-label = 수순
typed-help = 이동은 칸 두 개로 `b2 c4`, 발동은 `발동 c4` 또는 `t c4`처럼 적습니다. 하나라도 둘 수 없으면 아무것도 두지 않습니다.
typed-nothing = 수를 찾지 못했습니다. `b2 c4, 발동 c4`처럼 적어 주세요.
typed-form = 한 단계는 칸 두 개, 또는 ‘발동’과 칸 하나입니다.
typed-bad = 아무것도 두지 않았습니다. { $step }번째 `{ $move }`: { $cause }
start-level = 스테이지 { $level }
next-level = 다음 스테이지
start-lessons = 첫 수업 시작
next-lesson = 다음 수업
choose-piece = 말 고르기…
choose-another = 다른 말 고르기…
choose-among = 고르기: { $span }
piece-doomed = 다음 확산에 사라짐
place-fuses = { $place } · { $spirit } 합체
place-doomed = 이 수 직후 마기가 퍼져 바로 사라짐
place-reaches = 여기서 오염 { $cells }칸에 닿음
place-beside = { $pieces } 옆
move-to = { $place } 옮길 곳…
move-to-likely = { $place } 옮길 곳: 추천 칸…
move-to-right = { $place } 옮길 곳: 오른쪽 절반…
move-to-span = { $place } 옮길 곳: { $span }
move-to-either = { $place } 옮길 곳: 추천 칸, { $span }

## The end

fate-purified = 땅이 정화되었습니다.
fate-overrun = 마기가 온 땅을 삼켰습니다.
fate-stuck = 움직일 말도, 발동할 정령도 없습니다.
fate-spent = 정령을 만들 혼이 모자랍니다.
score-good = { moves }, 기준 { $par }수: { $against }!
score-won = { moves }, 기준 { $par }수: { $against }.
score-lost = { moves } 만에 실패했습니다. 기준은 { $par }수입니다.
used-nothing = 힌트도 무르기도 쓰지 않았습니다.
used-help = 이 판에서 도움을 받았습니다.
used-undo = 무르기를 썼습니다.
used-undos = 무르기 { $undos }번 사용.
loss-waits = 무르고 계속하거나, 포기해 실패를 확정하세요.
card-beaten = ⭐ 기준 돌파!
solution = 모범 풀이
solution-title = 📜 모범 풀이: { moves }
solution-step = **{ $step }/{ $steps }단계:** { $command }
solution-before = 직전: { $news }

## Hints

hint-title = 💡 힌트
hint-pure = 땅이 정화되어 더 할 일이 없습니다.
hint-none = 여기서 이기는 수순을 찾지 못했습니다. 없다는 뜻은 아닙니다.
hint-undo = **무르기 { $steps }번**으로 { $order } 직전으로 가세요. 거기서는 이길 수 있습니다.
    .button = { $steps }번 무르기
hint-fusing = { $piece } 합체를 노리세요.
hint-triggering = 이제 { PARTICLE($piece, "을", "를") } 쓸 차례입니다.
hint-more = 수 보기
hint-play = 이 수 두기
hint-wins = { $moves ->
        [0] 더 옮기지 않고 이길 수 있습니다.
       *[other] 앞으로 { $moves }수면 이깁니다.
    }

## Rules

help-title = ⛩️ 일령사혼: 규칙
help-rules =
    되도록 적은 수로 오염된 칸을 모두 정화하세요.
    말은 빈칸 어디로든 **이동**합니다. 같은 혼을 3, 4, 5, 6개 이으면 1, 2, 3, 4레벨 정령으로 **합체**합니다. 정령은 **발동**해서 쓰며, 발동은 수로 치지 않습니다.
    몇 수마다 마기가 한 칸씩 **확산**하며 말을 없앱니다. 정령이 없고 만들 수도 없으면 실패입니다.
help-presses = 첫 메뉴로 한 번에 합체하거나 발동하고, ‘수 입력’으로 여러 수를 이어 둘 수 있습니다. 기준은 찾아낸 가장 짧은 수순이며, 최단임이 증명되면 ‘최단’으로 표시합니다.
help-caps = 강화는 5레벨까지입니다(친화와 조화는 4레벨). 사라지는 결계는 레벨당 확산 한 번을 버팁니다.
help-legend =
    { $clean } 깨끗함 { $tainted } 오염 { $threatened } 곧 오염
    { $warded } 결계: 마기가 못 들어옴
    { $fading } 확산을 한 번만 더 막는 결계
    { $fuses } 합체 { $reached } 범위 { $purified } 정화
    { $destroyed } 파괴 { $raised } 강화 { $spawned } 생성

## Places. An omen opens the board, and nudges towards its spirit

place-ember-fields = 불씨 들판
    .omen = 한 번 크게 터뜨릴 불꽃은 충분합니다. 자리를 잘 고르세요.
place-bamboo-grove = 대나무 숲
    .omen = 타오르는 것은 적지만, 대나무 사이로 친화가 무성합니다.
place-blossom-hill = 꽃 언덕
    .omen = 필요한 혼은 아직 없습니다. 사랑이 데려올 것입니다.
place-crystal-springs = 수정 샘
    .omen = 이곳의 지혜는 깊고, 언제나 곧게 흐릅니다.
place-rainbow-bridge = 무지개다리
    .omen = 네 혼이 모두 모이는 곳입니다. 조화가 다음 조화를 낳습니다.

## Levels

level-map = 스테이지 지도
levels-span = 스테이지 { $first }~{ $last }
stars-total = 별 { $stars }/{ $most }개
stars-rule = 풀면 별 하나, 기준 이내면 둘, 도움 없이 기준 이내면 셋입니다.
chapter-courage = 단 한 방
    .idea = 용기는 레벨이 오를수록 멀리 닿습니다. 셋을 합치기 전에 생각하세요.
chapter-chain = 끌어 주는 손
    .idea = 친화는 곁의 정령을 강화합니다. 순서가 중요합니다.
chapter-wisdom = 곧은 길
    .idea = 지혜는 십자로 정화합니다. 한 줄로 늘어선 마기를 찾으세요.
chapter-love = 씨앗
    .idea = 필요한 혼은 아직 없습니다. 다음에 나올 혼을 보세요.
chapter-harmony = 넷이 하나로
    .idea = 네 혼이 하나씩 모이면 조화가 되고, 다음 조화를 낳습니다.
chapter-timing = 밀물에 맞서
    .idea = 확산이 판을 바꿉니다. 남은 수를 세어 두세요.
chapter-wards = 방어선
    .idea = 한 번에 다 치울 수는 없습니다. 결계로 마기를 막아 두세요.
chapter-mastery = 온전한 영
    .idea = 세 가지 정령을 차례대로 쓰세요.

## Lessons

lesson-1 = 같은 혼 셋
    .story = 무녀가 된 첫날 아침, 불길한 것이 신사 문 밑으로 기어들었습니다.
    .teaching = 같은 혼 둘 옆에 혼을 놓으면 정령으로 합쳐집니다. E4의 불꽃을 C2로 옮기고 발동을 누르세요.
lesson-2 = 퍼지기 전에
    .story = 한낮에는 마기가 뜰까지 들어왔고, 멈출 기미가 없습니다.
    .teaching = 몇 수마다 마기가 옆 칸을 삼킵니다. 정령도 혼처럼 움직이고 발동은 수로 치지 않습니다. 합치고, 옮기고, 발동하세요.
lesson-3 = 더 큰 무리
    .story = 늙은 신관이 말합니다. “서둘지 마라. 사방 구석을 단숨에 씻어라.”
    .teaching = 혼 셋은 바로 합쳐지니, 틈을 두었다가 마지막에 채우세요. 넷은 2레벨, 다섯은 3레벨, 여섯은 4레벨입니다.
lesson-4 = 타오르는 용기
    .story = 거친 혼 아라미타마는 적과 벗을 가리지 못합니다.
    .teaching = 용기는 범위 안의 말을 모두 없앱니다. 정령을 골라 범위를 먼저 보고, 필요한 혼을 빼내세요.
lesson-5 = 끌어 주는 친화
    .story = 온화한 혼 니기미타마는 싸우기보다 돕기를 좋아합니다.
    .teaching = 친화는 3×3을 정화하고 아무것도 해치지 않습니다. 곁에 있는 자기 레벨 이하의 정령은 한 레벨 오릅니다.
lesson-6 = 베푸는 사랑
    .story = 남은 불꽃은 둘뿐입니다. 행복의 혼 사키미타마에게 기도합니다.
    .teaching = 사랑은 정화하지 않고 위아래에 혼을 생성합니다. 레벨이 높을수록 많아지며, 다음에 나올 혼은 판에 표시됩니다.
lesson-7 = 네거리
    .story = 마기가 두 길을 삼켰습니다. 신비의 혼 쿠시미타마는 두 길을 다 내다봅니다.
    .teaching = 지혜는 십자로 정화합니다. 1레벨은 자기 칸뿐이고, 레벨마다 사방으로 한 칸씩 길어집니다.
lesson-8 = 지혜의 벽
    .story = 고갯길에서는 마기가 당신보다 빠릅니다.
    .teaching = 지혜는 십자에 결계를 치고, 마기는 결계에 못 들어옵니다. 먼저 고개를 막으면 시간은 충분합니다.
lesson-9 = 조화
    .story = 네 혼이 균형을 이루면 온전한 영 나오히가 됩니다. 이를 본 무녀는 드뭅니다.
    .teaching = 네 혼이 꼭 하나씩 모이면 조화가 됩니다(둘씩이면 2레벨). 파괴 없이 정화하고 결계와 혼을 만듭니다. 두 번 합치세요.
lesson-10 = 5레벨의 경지
    .story = 온 골짜기가 잠식됐습니다. 가장 사나운 정령도 벗 없이는 모자랍니다.
    .teaching = 합체는 4레벨까지입니다. 4레벨 친화로 용기를 5레벨로 올린 뒤, 골짜기 깊숙이 옮기세요.
