# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

game-title = 일령사혼
game-name = 일령사혼
game-pitch = 혼을 합쳐 정령을 만들고, 오염이 퍼지기 전에 땅을 정화하는 퍼즐
game-in-post = 일일 게시물에 일령사혼을 넣을지 여부 (기본은 넣음)
game-wins = 정화한 땅
game-points = 기준 대비 점수
game-ranking = 더 적은 수로 정화한 쪽이 앞서고, 수가 같으면 덜 무른 쪽이 앞섭니다.
game-scoring = 기준과 같은 수로 정화하면 100점, 더 적으면 최대 120점, 더 많으면 그보다 낮습니다. 한 번 무를 때마다 2점이 깎이고, 실패는 0점입니다.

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

## Pieces. No message that stands beside a board opens with a piece, whose tile would read as a row

kind-courage = 용기
    .power = **용기**(아라미타마) { $spirit } 정령은 { $souls } 혼을 합쳐 만듭니다. 1레벨은 3×3, 2레벨은 5×5처럼 주변을 정화하고, 그 안의 말을 모두 파괴합니다.
kind-friendship = 친화
    .power = **친화**(니기미타마) { $spirit } 정령은 { $souls } 혼을 합쳐 만듭니다. 3×3을 정화하고, 그 안에 있는 자기 레벨 이하의 정령을 한 레벨 강화합니다.
kind-love = 사랑
    .power = **사랑**(사키미타마) { $spirit } 정령은 { $souls } 혼을 합쳐 만듭니다. 정화는 하지 않고, 주변에 새 혼을 레벨당 2개씩 최대 8개 생성합니다.
kind-wisdom = 지혜
    .power = **지혜**(쿠시미타마) { $spirit } 정령은 { $souls } 혼을 합쳐 만듭니다. 십자로 정화하고 결계를 칩니다. 1레벨은 자기 칸뿐이고, 레벨마다 사방으로 한 칸씩 길어집니다.
kind-harmony = 조화
    .power = **조화**(나오히) { $spirit } 정령은 네 가지 혼({ $souls })이 꼭 하나씩 이어지면 생깁니다(둘씩이면 2레벨). 용기와 같은 범위를 파괴 없이 정화하고 결계를 치며, 그 안의 정령을 한 레벨 강화하고, 사랑처럼 혼을 생성합니다.
soul = { $kind }의 혼
spirit = { $kind } { $level }레벨
many-pieces = 말 { $count }개
counted-souls = { $piece } { $count }개
counted-spirits = { $piece } 정령 { $count }개
souls-on = { $cells }의 { $piece } { $count }개
spirits-on = { $cells }의 { $piece }

## Refusals

no-piece = { $cell }에는 말이 없습니다.
no-spirit = 발동은 정령만 할 수 있습니다. 혼을 합쳐 정령을 만드세요.
cell-tainted = { PARTICLE($cell, "은", "는") } 오염되어 있습니다.
cell-taken = { $cell }에는 이미 말이 있습니다.
nothing-to-undo = 무를 것이 없습니다.
already-pure = 이 땅은 이미 정화되었습니다.
board-lost = 이미 실패한 판입니다.
no-such-move = 이 판에서 둘 수 없는 수입니다.

## The board

title-lesson = ⛩️ 수업 { $lesson }/{ $lessons }: { $title }
title-level = ⛩️ 스테이지 { $level }: { $title }
title-seeded = ⛩️ { $title } · { $difficulty }
moves-made = **{ moves } 두었습니다.**
par = 기준(알려진 최단 풀이)은 { moves }입니다.
    .proven = 기준(가능한 최단 풀이)은 { moves }입니다.
how-to = 같은 혼 셋을 이어 정령으로 합체한 뒤, 발동해 주변 칸을 정화하세요.
    .trigger = 정령을 발동하면 주변 칸에 힘을 쓰고 사라집니다. 정령을 고르면 효과를 미리 볼 수 있습니다.
tip = 도움말: { $text }
newcomer = 처음이신가요? 첫 수업은 1분이면 됩니다.
goal = 오염된 칸({ $tainted }) **{ $cells }개**를 정화해야 합니다.
threatened = 빗금 친 칸
    .unicode = { $threatened } 칸
spread-when = { $moves ->
        [1] **다음 수 직후**
       *[other] { $moves }수 뒤
    }
spread = 오염이 { $when } { $threatened }으로 퍼집니다.
spread-held = 오염이 { $when } 퍼지려 하지만 결계가 막아 냅니다.
spread-walled-in = 결계가 오염을 사방에서 막고 있습니다.
spread-destroys = 그때 { $cells }의 말 { $count }개가 파괴됩니다.
wards-key = 결계({ $warded })에는 오염이 들어오지 못합니다.
spread-fades = 사라지는 결계({ $fading }) { $wards }칸은 다음 확산까지만 막습니다.
spirits-held = 가진 정령은 { $pieces }입니다.
next-spawns = 사랑이나 조화를 발동하면 이 순서로 혼이 생성됩니다: { $souls }
trigger-now = 지금 { PARTICLE($cell, "을", "를") } 발동하면: { $effects }. 정령은 사라지고, 수로는 치지 않습니다.
    .wins = 지금 { PARTICLE($cell, "을", "를") } 발동하면 남은 칸을 모두 정화하고 이깁니다.
spawns-wasted = 그 밖의 { $count }개는 오염된 칸에 생성되어 사라집니다.

## Details

details-pieces = **판 위의 말**
details-interval = 오염은 { $moves }수마다 퍼집니다.
details-doomed = 다음 확산 때 { $cells }의 말이 파괴됩니다.
details-permanent = 이 판의 결계는 사라지지 않습니다.
details-fading = 이 판의 결계는 사라집니다. 새 결계는 정령의 레벨당 확산을 한 번 막습니다.
details-wards = { $cells }에 결계가 있습니다.
    .fading = { $cells }의 결계는 확산을 { $spreads }번 더 막습니다.
details-steps = 지금까지의 수순: `{ $line }`
    .last = 최근 { $count }단계: `{ $line }`

## What just happened

phrase-move = { $from }의 { PARTICLE($piece, "을", "를") } { PARTICLE($to, "으로", "로") } 옮기기
phrase-trigger = { $from }의 { PARTICLE($piece, "을", "를") } 발동하기
instruction-move = { $from }의 { PARTICLE($piece, "을", "를") } { PARTICLE($to, "으로", "로") } 옮기세요.
instruction-trigger = { $from }의 { PARTICLE($piece, "을", "를") } 발동하세요.
news-restarted = 처음으로 돌아왔습니다.
news-undone = { $step } 전으로 물렀습니다.
news-moved = { $from }의 { PARTICLE($piece, "을", "를") } { PARTICLE($to, "으로", "로") } 옮겼습니다.
news-fused = { $from }의 { PARTICLE($piece, "을", "를") } { PARTICLE($to, "으로", "로") } 옮기자, 혼 { $souls }개가 { $spirit } 정령으로 합체했습니다.
news-triggered = { $from }의 { PARTICLE($piece, "을", "를") } 발동했습니다.
news-idle = 아무 변화도 없었습니다.
news-purified = { cells }을 정화했습니다.
news-warded = { cells }에 오염을 막는 결계를 쳤습니다.
news-destroyed = 범위 안의 { PARTICLE($pieces, "이", "가") } 파괴되었습니다.
news-raised = 한 레벨 강화되어 { PARTICLE($pieces, "이", "가") } 되었습니다.
news-spawned = 새로 { PARTICLE($pieces, "이", "가") } 생성되었습니다.
news-spread = { $cells ->
        [0] 결계가 오염의 확산을 막았습니다.
       *[other] 오염이 { cells }으로 퍼졌습니다.
    }
    .destroying = 오염이 { cells }으로 퍼져 { PARTICLE($pieces, "을", "를") } 파괴했습니다.
news-faded = 결계 { $wards }칸이 사라졌습니다.

## Previews

chosen-soul = { $cell }의 { PARTICLE($piece, "을", "를") } 집었습니다({ $lifted } 표시).
chosen-spirit = { $cell }의 { PARTICLE($piece, "을", "를") } 골랐습니다. 옮기거나 그 자리에서 발동하세요. 발동한 정령은 사라집니다.
fuses-on = { $cells }({ $fuses } 표시)에 놓으면 { $spirit } 정령으로 합체합니다.
    .harmony = { $cells }({ $fuses } 표시)에 놓으면 네 가지 혼이 이어져 { $spirit } 정령으로 합체합니다.
cannot-fuse = 아직 정령으로 합체할 곳이 없습니다. 같은 혼 셋이나 네 가지 혼을 하나씩 모으세요.
would-purify = { $cells ->
        [0] 여기서 발동하면 정화되는 칸은 없습니다.
       *[other] 여기서 발동하면 { cells }을 정화합니다({ $purified } 표시).
    }
would-reach = 범위 안의 빈칸은 { $reached } 표시입니다.
would-ward = 범위 안의 모든 칸에 오염을 막는 결계를 칩니다.
would-destroy = 또 { PARTICLE($pieces, "을", "를") } 파괴합니다({ $destroyed } 표시).
would-raise = 또 { PARTICLE($pieces, "을", "를") } 한 레벨 강화합니다({ $raised } 표시).
would-spawn = 새로 { PARTICLE($pieces, "을", "를") } 생성합니다({ $spawned } 표시).
goes = 판의 { $lifted } 자리에서 { $target } 자리로 갑니다.
goes-fusing = 거기서 { PARTICLE($spirit, "으로", "로") } 합체합니다.
trigger-here = 발동하면 { $effects }
trigger-there = 거기서 발동하면 { $effects }
effect-none = 효과 없음
effect-purified = { $count }칸 정화
effect-warded = { $count }칸에 결계
    .full = { $count }칸에 오염을 막는 결계
effect-destroyed = 내 말 { $count }개 파괴
    .full = { $cells }의 내 말 { $count }개 파괴
effect-raised = 정령 { $count }개 강화
effect-spawned = 말 { $count }개 생성
    .full = { $pieces } 생성

## Controls

button-undo = 무르기
button-restart = 처음부터
button-hint = 힌트
button-trigger = { $cell } 발동
    .none = 발동할 정령 없음
    .unchosen = 정령을 골라야 발동
button-cancel = 다른 말 고르기
button-type = 수 입력
button-details = 판 자세히 보기
move-name = { PARTICLE($from, "을", "를") } { PARTICLE($to, "으로", "로") } 이동
start-level = 스테이지 { $level } 시작
    .instead = 이 판 대신 스테이지 { $level }
next-level = 다음 스테이지
start-lessons = 첫 수업 시작
next-lesson = 다음 수업
choose-piece = 옮길 혼 고르기
    .or-spirit = 옮기거나 발동할 말 고르기
    .columns = { $first }~{ $last }열에서 말 고르기
piece-doomed = 여기 두면 다음 확산 때 파괴됩니다
move-to = { PARTICLE($cell, "을", "를") } 옮길 칸 고르기
    .columns = { PARTICLE($cell, "을", "를") } { $first }~{ $last }열의 칸으로 옮기기
cell-fuses = { $cell } · { PARTICLE($spirit, "으로", "로") } 합체
cell-doomed = 이 수 직후 오염이 이 칸으로 퍼져 파괴됩니다
cell-beside = { $cells }의 같은 혼 옆입니다
quick-menu = 바로 두기: 정령 { $verbs }
    .trigger = 발동
    .fuse = 합체
    .carry = 이동
quick-trigger = { $from }의 { $spirit } 발동
quick-fuse = { $spirit } 합체: { PARTICLE($from, "을", "를") } { PARTICLE($to, "으로", "로") } 이동
quick-carry = { $from }의 { PARTICLE($spirit, "을", "를") } { PARTICLE($to, "으로", "로") } 옮기고 발동

## Typed moves

typed-triggers = 발동 트리거
typed-label = 수순
typed-example = `b2를 c4로 옮기고 c4 발동`
typed-help = { typed-example }처럼, 또는 짧게 `b2 c4, 발동 c4`처럼 한 단계나 여러 단계를 적으세요. 하나라도 둘 수 없으면 아무것도 두지 않습니다.
typed-nothing = 수를 찾지 못했습니다. { typed-example }처럼 적어 주세요.
typed-incomplete = 이동에는 칸 두 개, 발동에는 칸 하나가 필요합니다.
typed-off-board = 이 판에는 { $cell } 칸이 없습니다.
typed-word = ‘{ $word }’ 부분은 칸 이름도, 입력할 수 있는 수도 아닙니다.
typed-bad = { $step }번째 단계 `{ $move }`: { $cause } ‘수 입력’을 누르면 적은 수순을 고칠 수 있습니다.

## The end

outcome-purified = **성공! 땅이 정화되었습니다.**
outcome-overrun = **실패했습니다.** 오염이 온 땅을 삼켰습니다.
outcome-stuck = **실패했습니다.** 움직일 말도, 발동할 정령도 없습니다.
outcome-spent = **실패했습니다.** 정령을 만들 혼이 모자랍니다.
score-won = { moves }가 걸렸습니다({ $against }).
score-lost = { moves }를 두었고, { $cells }칸이 아직 오염되어 있습니다.
used-nothing = 힌트도 무르기도 쓰지 않았습니다.
used-help = 이 판에서 도움을 받았습니다.
used-undo = 무르기나 처음부터를 썼습니다.
used-undos = 무르기를 { $undos }번 썼습니다.
loss-waits = 아직 실패로 기록되지 않았습니다. 무르고 계속하거나, 포기해 실패를 확정하세요.
card-beaten = ⭐ 기준 돌파!
why-purified = 승자만 모든 칸을 정화했습니다.
why-moves = 승자는 { moves }, 상대는 { $others }수가 걸렸습니다.
why-undos = 둘 다 { moves }가 걸렸지만, 승자는 { $undos }번, 상대는 { $others }번 물렀습니다.

## The par solution

solution = 모범 풀이 보기
solution-title = 📜 모범 풀이: { moves }
solution-step = **{ $steps }단계 중 { $step }단계:** { $instruction }
solution-first = 첫 단계
solution-previous = 이전
solution-next = 다음
solution-last = 끝

## Hints

hint = **힌트:** { $text }
hint-none = 여기서 이기는 수순을 찾지 못했습니다. 없다는 뜻은 아닙니다.
hint-undo = { $steps }번 물러서 { $step } 직전으로 가세요. 거기서는 이길 수 있습니다.
    .button = { $steps }번 무르기
hint-fusing = 먼저 { $piece } 합체를 노리세요.
hint-triggering = 이제 { PARTICLE($piece, "을", "를") } 쓸 차례입니다.
hint-wins = { $moves ->
        [0] 더 옮기지 않고 이길 수 있습니다.
       *[other] 앞으로 { $moves }수면 이깁니다.
    }
hint-show = 다음 수 보기
hint-play = 이 수 두기
hint-close = 힌트 닫기

## Rules

help-rules =
    당신은 무녀입니다. 마기에 오염된 칸({ $tainted })을 되도록 적은 수로 모두 정화하세요.

    { "**" }이동:** 말(혼이나 정령)은 오염되지 않은 빈칸이면 거리와 상관없이 어디로든 옮길 수 있습니다.

    { "**" }합체:** 혼({ $souls })을 옮겨 같은 혼이 상하좌우로 셋 이상 이어지면 정령이 됩니다. 셋은 1레벨, 넷은 2레벨, 다섯은 3레벨, 여섯은 4레벨입니다.

    { "**" }발동:** 정령은 주변 칸에 힘을 쓰고 사라집니다. 발동은 수로 치지 않습니다.

    { "**" }확산:** 몇 수마다 오염이 바로 옆의 { $threatened }으로 퍼져, 그 위의 말을 파괴합니다.

    정령이 없고 만들 수도 없으면 실패입니다.
    .title = ⛩️ 일령사혼: 규칙
help-spirits = 혼은 판 위에 적힌 순서대로 생성됩니다. 말이 있는 칸은 건너뛰고, 오염된 칸에 나올 혼은 사라집니다. 강화는 5레벨까지입니다(친화와 조화는 4레벨). 5레벨 사랑은 1레벨 정령도 하나 남깁니다.
    .title = ⛩️ 다섯 정령
help-legend =
    칸은 C4처럼 위쪽의 글자와 왼쪽의 숫자로 부릅니다.
    { $clean } 깨끗한 칸
    { $tainted } 오염된 칸
    { $threatened } 다음 확산 때 오염될 칸
    { $warded } 오염이 들어오지 못하는 결계
    { $fading } 확산을 한 번만 더 막고 사라질 결계

    말을 고르거나 힌트를 보면 일어날 일이 판에 표시됩니다.
    { $lifted } 옮길 말
    { $target } 옮길 곳
    { $fuses } 놓으면 합체하는 칸
    { $reached } 정령의 범위 안에 있는 빈칸
    { $purified } 정화될 칸
    { $destroyed } 파괴될 말
    { $raised } 한 레벨 강화될 정령
    { $spawned } 새 말이 생성될 칸
    .title = ⛩️ 판 읽는 법
help-controls =
    메뉴에서 말을 고른 다음 칸을 고르세요. **바로 두기**는 한 번만 골라 정령을 발동하거나 합체하거나 옮겨서 발동하지만, 늘 최선의 수는 아닙니다. **수 입력**으로는 여러 단계를 한꺼번에 둡니다.

    { "**" }무르기**는 이동이나 발동 하나를 되돌립니다. **힌트**는 먼저 방향을, 그다음에 둘 수를 알려 줍니다.
    .title = ⛩️ 조작과 점수
help-par = 기준은 알려진 가장 짧은 풀이의 수입니다.

## Places. An intro is a tip that points towards the spirit that it needs

place-ember-fields = 불씨 들판
    .intro = 용기의 혼({ $souls })은 한꺼번에 많이 합칠수록 더 넓게 정화합니다.
place-bamboo-grove = 대나무 숲
    .intro = 친화의 혼({ $souls })으로 만든 정령은 곁의 정령도 강화합니다.
place-blossom-hill = 꽃 언덕
    .intro = 사랑의 혼({ $souls })으로 만든 정령은 모자란 혼을 생성합니다.
place-crystal-springs = 수정 샘
    .intro = 지혜의 혼({ $souls })을 넷 이상 합친 정령은 십자로 정화합니다.
place-rainbow-bridge = 무지개다리
    .intro = 네 가지 혼({ $souls })을 하나씩 이으면, 정화하고 혼도 생성하는 조화가 됩니다.

## Levels

levels = 스테이지
level-map = 스테이지 지도
levels-chapter = **스테이지 { $first }~{ $last }: { $title }**
levels-menu = 스테이지 { $first }~{ $last } 중에서 골라 시작
levels-item = 스테이지 { $level } { $stars }
stars-total = 스테이지 { $levels }개 중 { $solved }개를 풀고, 별 { $most }개 중 { $stars }개를 모았습니다.
stars-rule = 스테이지를 풀면 별 하나, 기준 이내면 둘, 그 도전에서 무르기와 힌트 없이 기준 이내면 셋입니다. 언제든 다시 도전할 수 있습니다.
stars-at-stake = { $stars ->
        [3] 무르기와 힌트 없이 기준 이내로 풀면 별 셋입니다.
        [2] 도움을 받아 이번 도전은 별 둘까지입니다.
       *[1] 기준을 넘어 이번 도전은 별 하나까지입니다.
    }
stars-retry = ‘처음부터’를 누르면 별 셋에 다시 도전합니다.
stars-earned = { $stars ->
        [3] 별 셋을 모두 얻었습니다: { $drawn }
        [2] 별 둘을 얻었습니다: { $drawn } 무르기와 힌트 없이 다시 풀면 셋이 됩니다.
       *[1] 별 하나를 얻었습니다: { $drawn } 기준 이내로 다시 풀면 더 얻습니다.
    }
chapter-courage = 단 한 방
    .idea = 용기는 레벨이 오를수록 멀리 닿습니다. 셋을 합치기 전에 생각하세요.
chapter-chain = 끌어 주는 손
    .idea = 친화는 곁의 정령을 강화합니다. 순서가 중요합니다.
chapter-wisdom = 곧은 길
    .idea = 지혜는 십자로 정화합니다. 한 줄로 늘어선 오염을 찾으세요.
chapter-love = 씨앗
    .idea = 필요한 혼은 아직 없습니다. 다음에 나올 혼을 보세요.
chapter-harmony = 넷이 하나로
    .idea = 네 혼이 하나씩 모이면 조화가 되고, 다음 조화를 낳습니다.
chapter-timing = 밀물에 맞서
    .idea = 확산이 판을 바꿉니다. 남은 수를 세어 두세요.
chapter-wards = 방어선
    .idea = 한 번에 다 치울 수는 없습니다. 결계로 오염을 막아 두세요.
chapter-mastery = 온전한 영
    .idea = 세 가지 정령을 차례대로 쓰세요.

## Lessons

first-step = **E4의 { $soul } 혼을 C2로 옮기고, 발동을 누르세요.**
lesson-1 = 같은 혼 셋
    .story = 무녀가 된 첫날 아침, 불길한 것이 신사 문 밑으로 기어들었습니다.
    .teaching = 같은 혼 셋이 이어지면 정령으로 합체합니다. 정령을 발동하면 주변 칸이 정화됩니다. 오염은 몇 수마다 퍼지며, { $threatened }이 다음에 퍼질 곳입니다.
lesson-2 = 퍼지기 전에
    .story = 한낮에는 오염이 뜰까지 들어왔고, 멈출 기미가 없습니다.
    .teaching = 오염은 { $threatened }으로 퍼지며 그 위의 말을 파괴합니다. 정령도 혼처럼 움직이고, 발동은 수로 치지 않습니다. 정령을 만들어 오염된 칸 곁으로 옮기고 발동하세요.
lesson-3 = 더 큰 무리
    .story = 늙은 신관이 말합니다. “서둘지 마라. 사방 구석을 단숨에 씻어라.”
    .teaching = 많이 합칠수록 정령이 멀리 닿습니다. 넷은 2레벨, 다섯은 3레벨, 여섯은 4레벨입니다. 혼 셋은 닿자마자 합체하니, 틈을 두었다가 마지막에 채우세요.
lesson-4 = 타오르는 용기
    .story = 거친 혼 아라미타마는 적과 벗을 가리지 못합니다.
    .teaching = 용기는 범위 안의 말을 모두 없앱니다. 정령을 골라 범위를 먼저 보고, 필요한 혼을 빼내세요.
lesson-5 = 끌어 주는 친화
    .story = 온화한 혼 니기미타마는 싸우기보다 돕기를 좋아합니다.
    .teaching = 친화는 3×3을 정화하고 아무것도 해치지 않습니다. 곁에 있는 자기 레벨 이하의 정령은 한 레벨 오릅니다.
lesson-6 = 베푸는 사랑
    .story = 남은 불꽃은 둘뿐입니다. 행복의 혼 사키미타마에게 기도합니다.
    .teaching = 사랑은 정화하지 않고 위아래에 혼을 생성합니다. 레벨이 높을수록 많아지며, 나오는 순서는 판 위에 적혀 있습니다.
lesson-7 = 네거리
    .story = 오염이 두 길을 삼켰습니다. 신비의 혼 쿠시미타마는 두 길을 다 내다봅니다.
    .teaching = 지혜는 십자로 정화합니다. 1레벨은 자기 칸뿐이고, 레벨마다 사방으로 한 칸씩 길어집니다.
lesson-8 = 지혜의 벽
    .story = 고갯길에서는 오염이 당신보다 빠릅니다.
    .teaching = 지혜는 십자에 결계({ $warded })도 칩니다. 오염은 결계에 못 들어오니, 먼저 고개를 막으면 시간은 충분합니다.
lesson-9 = 조화
    .story = 네 혼이 균형을 이루면 온전한 영 나오히가 됩니다. 이를 본 무녀는 드뭅니다.
    .teaching = 네 혼이 꼭 하나씩 모이면 조화가 됩니다(둘씩이면 2레벨). 파괴 없이 정화하고 결계와 혼을 만듭니다. 두 번 합치세요.
lesson-10 = 5레벨의 경지
    .story = 온 골짜기가 잠식됐습니다. 가장 사나운 정령도 벗 없이는 모자랍니다.
    .teaching = 합체는 4레벨까지입니다. 4레벨 친화로 용기를 5레벨로 올린 뒤, 골짜기 깊숙이 옮기세요.
