# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

game-title = 이스마엘
game-name = 이스마엘
game-pitch = 정사무소 이스마엘로 문양을 맞춰 코오쟌을 날리세요. 최선의 수를 아는 코치가 함께합니다
game-in-post = 일일 게시물에 이스마엘을 넣을지 여부 (기본은 넣음)
game-wins = 무결점 전투
game-points = 정확도
game-ranking = 판단이 더 좋은 쪽, 곧 실수로 잃은 타수가 적은 쪽이 이깁니다. 적중한 타수는 운에 좌우되므로 간이 규칙에서 동점일 때만 따집니다.
game-scoring = 일일 도전의 점수는 정확도입니다. 모든 판단이 옳으면 100점입니다.
won-by-decisions = 판단이 승부를 갈랐습니다. 실수로 잃은 평균 타수는 승자가 { $winner }타, 패자가 { $loser }타입니다. 적중한 타수는 운에 좌우되므로 따지지 않았습니다.
won-by-hits = 판단은 똑같이 좋았으므로 적중한 타수로 승부를 가렸습니다.

## Names

suit-red = 빨강
    .name = 송학
suit-yellow = 노랑
    .name = 억새
suit-blue = 파랑
    .name = 청벚꽃
suit-name = { $suit }({ $name })
suit-any = 무작위
skill-s1 = 츠루기리
skill-s2 = 억새 흘리기
skill-s3 = 사쿠라센
skill-defend = 화투패 섞기
skill-ego = EGO
card-name = { $card } { $name }({ $suit })
rules-simple = 간이 규칙
    .short = 간이
    .help =
        🛡️ **수비**: 앞면이면 +1, 문양은 새로 뽑습니다. 🔮 **EGO**: 항상 일치하며 +2입니다. 둘 다 첫째 패를 버리고 둘째 패를 남깁니다.
        주기 중에 문양을 바꾸는 것은 수비뿐입니다. 연속은 주기와 함께 끝납니다.
rules-limbus = 림버스 규칙
    .short = 림버스
    .help =
        방금 쓴 색이 다음 문양이 됩니다.
        🛡️ **수비**: 앞면이면 +1, 두 패를 버리고 문양을 바꾸며 주기를 끝내지 않습니다. 🔮 **EGO**: 파랑으로 취급하며 +1, 일치하면 추가로 +1입니다. 둘째 패는 남습니다.
        연속은 주기가 끝나도 이어집니다.
        -# 게임 속 설명문을 따른 것이며, 실제 게임과 대조하지는 않았습니다.
move-first = 첫째
move-second = 둘째
move-defend = 수비
move-ego = EGO
move-rethink = 취소
move-anyway = 강행
slot-label = { $slot }: { $card }
slot-name = { $slot }({ $card })

## Stored in rows, so these keep their ids and arguments for good

hits = { $hits }타
percentage = { $points }%
amount = { NUMBER($cost, minimumFractionDigits: 2) }
amount-tiny = 0.01 미만
budget = EGO { $ego }회
budget-unlimited = EGO 무제한
progress = { $turn }/{ $turns }턴, { hits }
summary = { hits }, 실수 손실 { $cost }, 정확도 { $points }%
summary-clean = { hits }, 실수 없음, 정확도 { $points }%
best-hits = 최다 타수({ $budget })
best-accuracy = 최고 정확도({ $budget })

## Options and refusals

option-turns = 전투의 길이 (생략하면 { $turns }턴)
    .set = { $value }턴
option-ego = 전투 중 EGO 사용 횟수 (생략하면 무제한, 연습에는 { $ego }회 추천)
    .set = EGO { $value }회
option-rules = 간이 규칙(기본) 또는 림버스 컴퍼니의 인격 설명을 따른 규칙
start-limbus = 림버스 규칙
option-coach = 코치가 말하는 시점 (생략하면 턴마다)
coaching-verdict = 턴마다 판정
coaching-end = 끝난 뒤에만
coaching-tutor = 튜터: 손해 보는 수를 두기 전에 멈춤
refused-over = 이 전투는 끝났습니다.
refused-tutor = 튜터가 기다리고 있습니다. 취소나 강행을 고르세요.
refused-ego = 남은 EGO가 없습니다.
refused-move = 지금 할 수 있는 행동이 아닙니다.

## The board

turns = { $turns }턴
board-title = 이스마엘 · { $turn }/{ $turns }턴 · { hits }
par = { $rules } 기준 { $par }
goal = 문양을 맞춰 광 위력을 쌓으세요. { $full }에 닿거나 횟수가 다할 때 { $enough } 이상이면 위력만큼 코오쟌 코인을 던집니다.
free-ego = EGO가 무제한이면 매 턴 쓰는 것이 최선입니다. 아래에서 한도를 정하면 고민할 거리가 생깁니다.
budget-button = EGO { $ego }
tutor-wait = ✋ **잠깐, { $move }의 손실은 { $cost }입니다.** 더 나은 행동이 있습니다.
hint = 힌트
why-button = 이유
table-suit = **문양: { $suit }** · { $name }{ $streak ->
        [true] {" "}· 🔥 연속
       *[false] {""}
    }
bright = 광 { $potencies } **위력 { $potency }** { $counts } **횟수 { $count }**
deck = 덱 { $cards }
deck-empty = 덱 소진
held = { $label } (유지)
ego-spent = 남은 EGO 없음
resources = { turns } 남음 · { $budget } · { $rules }
position =
    문양 { $suit } · 패 { $offer }
    위력 { $potency } · 횟수 { $count } · { $streak ->
        [true] 연속
       *[false] 연속 없음
    }
    -# { $deck }
    -# { $resources }

## The last turn

outcome-heads = 앞면
outcome-tails = 뒷면
outcome-matched = 일치
outcome-mismatched = 불일치
coin-heads = ●
coin-tails = ○
recap-move = **{ $move }** { $outcome }
recap-mistake = **{ $move }** { $outcome } · −{ $cost }
recap-bright = 위력 { $from } → { $potency } (+{ $gain }) · 횟수 { $count }
recap-used = { $card } 사용
recap-discarded = { $cards } 버림
recap-stays = { $card } 첫째 유지
recap-shifts = { $card } → 첫째
recap-reshuffled = 새 덱
recap-fizzle = 💨 코오쟌 불발
recap-kozan = 💥 { $faces } **{ hits }**
recap-suit = 다음 { $suit }
recap-new-suit = 새 문양 { $suit }
verdict-equal = 어느 행동이든 가치가 같았습니다.
verdict-best = **최선의 수입니다.**
verdict-joint = **최선의 수 중 하나입니다.**
verdict-cost = **평균 손실은 { $cost }입니다.**

## The coach

hint-title = { $turn }턴 힌트
you-chose = 고른 수: { $move }
ranking-best = **{ $move }** { $hits }타 · 최선
ranking-worse = **{ $move }** { $hits }타 · 손실 { $cost }
ranking-odds = 코오쟌 { $kozan } · 최대 코오쟌 { $full }
ranking-odds-ego = 코오쟌 { $kozan } · 최대 코오쟌 { $full } · EGO { $spent }회
ranking-note = 최선으로 둘 때의 기댓값입니다. 타수는 남은 전투 전체, 코오쟌과 EGO는 이번 주기의 값입니다.

## A reason: what the better move does, what decides, and what becomes of EGO

why = { $first } { $decider } { $ego }
why-does = 최선: { $move }, { $effect }.
why-sets-up = 최선: { $move }, { $effect }, 다음 일치율 { $odds }.
why-gains = +{ $gain }
why-coin = 앞면이면 +1
why-fires = { $coins }코인 코오쟌
why-fires-more = { $coins }코인 이상 코오쟌
why-fires-on-heads = 앞면이면 { $coins }코인 코오쟌
why-by-kozan = 코오쟌 확률이 { $other }에서 { PARTICLE($best, "으로", "로") } 오릅니다.
why-by-full = 최대 코오쟌 확률이 { $other }에서 { PARTICLE($best, "으로", "로") } 오릅니다.
why-by-hits = 이번 주기에 { $other }타 대신 { $best }타를 얻습니다.
why-by-thrift = 이번 주기에 EGO가 { $other }회 대신 { $best }회 듭니다.
why-by-tempo = 이번 주기가 { $other }턴 대신 { $best }턴 걸립니다.
why-by-setup = 이후에 { $other }타 대신 { $best }타가 남습니다.
why-ego-free = EGO는 무제한입니다.
why-ego-spends = EGO는 아껴도 { $worth }타뿐입니다.
why-ego-saves = 아낀 EGO의 가치는 { $worth }타입니다.
why-ego-wastes = 여기서는 EGO의 효과가 적습니다.
why-nothing = 전투가 끝나기 전에 코오쟌에 닿을 수 없으니 어느 행동이든 괜찮습니다.
why-equal = 여기서는 어느 행동이든 가치가 같습니다.

## The review

review-title = 이스마엘 · { turns }에 { hits }
review-sum =
    { "**" }{ hits }** = 기준 − 실수 { $sign } 운
    -# { $par } − { $lost } { $sign } { $luck }
review-given-up = { turns } 만에 포기했습니다. 실수 손실은 { $lost }입니다.
accuracy-none = 이 전투에는 결과를 가르는 선택이 없었습니다.
accuracy-flawless = **정확도 { $share }** · 🏆 무결점
accuracy = **정확도 { $share }** · 승부처 정답 { $right }/{ $mattered }
mistake = { $turn }턴: { $move } 손실 { $cost }
mistakes-other = 그 외 { $others }건 손실 { $cost }
retry-button = { $turn }턴 다시 풀기
retry-title = { $turn }턴 다시 풀기
retry-question = 고른 수는 { $move }입니다. 더 나은 수는 무엇일까요?
retry-menu = 다시 풀 턴 고르기…

## Help

help-title = 이스마엘: 플레이 방법
help =
    💥 **코오쟌**을 최대한 많이 적중시키세요. 한 주기는 { $count }턴(광 **횟수**)이 지나거나 광 **위력**이 { $full }에 닿으면 끝납니다. { $enough } 이상으로 끝나면 코오쟌이 위력만큼 코인을 던지며, 각각 { $chance } 확률로 적중합니다. 새 주기의 문양은 무작위입니다.
    { "**" }패**가 문양과 일치하면(초록 버튼) +1입니다. S3는 문양과 상관없이 +1을 더합니다. 내지 않은 패는 같은 색이 아니면 버립니다. 🔥 연달아 일치하면 +1을 더합니다.
    { $deck }
    -# 행동마다 얻는 위력과 → 다음 문양 또는 💥 코오쟌이 표시됩니다. 기준은 최선으로 둘 때의 평균입니다. ✅ 최선 · 🔘 모두 같음 · ⚠️ 손실 { $blunder }타 미만 · ❌ 그 이상
thumb-title = 요령
thumb-intro = EGO 사용 한도가 있다면, 위에서부터 처음 들어맞는 요령을 따르세요.
thumb-outro = { $turns }턴, EGO { $ego }회에서 기준의 { PARTICLE($share, "을", "를") } 얻습니다. 예외는 `/drill`로 익히세요.
thumb-use-up = 횟수가 1일 때, 앞으로 { $full }턴에 한 번꼴로 쓸 만큼 EGO가 남았다면 씁니다.
thumb-top-up = 위력이 { $enough } 이상이면 코오쟌은 확정입니다. 일치하는 패로, 없으면 S3로 더 쌓습니다.
thumb-top-coin = 위력이 { $enough } 이상인데 그런 패가 없으면 수비로 코인을 노리고 EGO는 아낍니다.
thumb-match = 문양과 일치하는 패를 냅니다.
thumb-ego = 횟수가 2이거나, 횟수가 1이고 위력이 있으면 EGO를 씁니다. 횟수가 3일 때는 쓰지 않습니다.
thumb-s3 = 어느 문양에서든 +1을 주는 S3를 냅니다.
thumb-defend = 그 밖에는 수비합니다.
thumb-rescue = 두 패로는 안 되고 EGO로만 코오쟌이 나가면 EGO를 씁니다.
thumb-stall = 횟수가 1이나 0이고 위력은 있는데 코오쟌을 낼 패가 없으면 수비합니다. 수비는 주기를 끝내지 않습니다.
thumb-blue = 문양이 파랑이면 EGO를 씁니다.
thumb-fire = 코오쟌이 나가는 패를 냅니다.

## /drill

drill-description = 내가 틀렸던 국면을 비롯해 까다로운 이스마엘 국면을 연습합니다
drill-title = 연습 · { $streak }연속 정답
drill-title-best = 연습 · { $streak }연속 정답 (최고 { $longest })
drill-revisit = 🔁 전에 틀렸던 문제입니다.
drill-question = **최선의 행동은 무엇일까요?**
drill-next = 다음 문제
drill-stale = 지난 문제라서 기록하지 않았습니다.
drill-topic = 주제: { $theme }{ $due ->
        [0] {""}
       *[other] {" "}· 복습 { $due }개
    }
theme-defend = 수비할 때
theme-ego = EGO를 쓸 때
theme-match = 일치 준비
theme-deck = 덱 세기
drill-theme = 한 주제만 연습 (생략하면 자주 틀리는 것 위주로 전부)
drill-button = 연습
report-title = 선택당 잃은 타수 · { $rules }, 최근 { $battles }전
report-theme = { $theme }: **{ $loss }**{ $trend ->
        [better] {" "}↓ 나아짐
        [worse] {" "}↑ 나빠짐
        [level] {" "}→ 그대로
       *[none] {""}
    }
report-drill = 연습: { $theme }({ $rules })
poll-title = 오늘의 문제: 최선의 행동은?

## What may be typed into /coach. Commas part names that mean the same

typed-true = 예
    .others = 네, 응, 있음, 연속
typed-false = 아니요
    .others = 아니오, 아니, 없음, 연속 없음
typed-none = 없음, 비었음
typed-unlimited = 무제한, 무한
typed-uses = { $ego }회, { $ego }번
typed-skill = 스킬

## /coach

ask-description = 이스마엘의 어떤 국면에서든 최선의 행동을 물어봅니다
ask-title = 코치
ask-suit = 현재 문양
ask-card-first = 첫째 패
ask-card-second = 둘째 패
ask-potency = 현재 광 위력
ask-count = 광 횟수: 이번 주기에 남은 턴 (시작할 때 { $full })
ask-streak = 직전 턴에 일치했는지 여부 (예 또는 아니요)
ask-ego = 남은 EGO 사용 횟수 (생략하면 { $ego }회)
ask-turns = 이번 턴을 포함해 남은 턴 (생략하면 { $turns }턴 전투의 첫 주기)
ask-deck = 덱에 남은 패: S1, S2, S3의 장수(2 2 1), 목록(S1 S1 S3) 또는 없음
ask-bad-deck = 덱을 읽지 못했습니다. 남은 S1, S2, S3의 장수(`2 2 1`)나 패 목록(`S1 S1 S3`), 또는 `없음`을 적어 주세요.
ask-unread = `{ $name }` 값을 읽지 못했습니다. 가능한 값: { $choices }
ask-impossible = 나올 수 없는 국면입니다. { $fault }
assumed = 가정: { $list }
assumed-streak = 연속(이 위력에 필요)
assumed-no-streak = 연속 없음
assumed-ego = { $budget } 남음
assumed-turns = { turns } 남음
assumed-deck = 방금 섞어 나눈 덱
fault-opening-potency = 횟수 { PARTICLE($count, "은", "는") } 주기의 첫 턴이므로 위력은 0이어야 합니다.
fault-opening-streak = 횟수 { PARTICLE($count, "은", "는") } 주기의 첫 턴이므로 연속일 수 없습니다.
fault-full = 위력이 { $potency }에 닿았다면 주기가 이미 끝났어야 합니다.
fault-spent = 횟수가 0이라면 주기가 이미 끝났어야 합니다.
fault-empty-streak = 연속은 일치한 뒤에 생기므로 위력이 1 이상이어야 합니다.
fault-early = 횟수 { PARTICLE($count, "은", "는") } 주기가 한 턴 지난 때이므로 위력은 최대 { $most }입니다.
fault-needs-streak = 횟수 { $count }에 위력 { PARTICLE($potency, "이", "가") } 되려면 직전 턴에 일치했어야 하므로 연속이어야 합니다.
fault-deck-size = 둘째 패를 이 덱에서 뽑았으므로 남은 패는 최대 { $most }장입니다.
fault-copies = 덱에 { PARTICLE($skill, "은", "는") } { $all }장뿐이므로 { $left }장이 남을 수 없습니다.
fault-copies-offered = 덱에 { PARTICLE($skill, "은", "는") } { $all }장뿐인데, 손에 { $offered }장, 덱에 { $left }장이 있습니다.
