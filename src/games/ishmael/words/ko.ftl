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
skill-s1 = 츠루기리
skill-s2 = 억새 흘리기
skill-s3 = 사쿠라센
skill-name = 스킬 { $number } ‘{ $name }’
card-name = { $colour } 패: { $skill }
offer-name = { $first }, { $second }
rules-simple = 간이 규칙
    .help =
        🛡️ **수비**는 절반의 확률로 위력을 1 올리고, 문양을 새로 뽑습니다.
        🔮 **EGO**는 항상 일치하며 위력을 2 올립니다. 전투에 따라 사용 횟수가 정해져 있습니다.
        둘 다 첫째 패를 버리고 둘째 패를 남깁니다. 주기 중에 문양을 바꾸는 것은 수비뿐이며, 연속은 주기와 함께 끝납니다.
rules-limbus = 림버스 규칙
    .help =
        🛡️ **수비**는 절반의 확률로 위력을 1 올리고, 두 패를 버리며 문양을 바꿉니다. 횟수가 0이어도 주기를 끝내지 않습니다.
        🔮 **EGO**는 파랑입니다. 위력을 1 올리고, 문양이 파랑이면 1 더 올립니다. 첫째 패를 버리고 둘째 패를 남깁니다. 전투에 따라 사용 횟수가 정해져 있습니다.
        패나 EGO를 쓰면 그 색이 다음 문양이 됩니다. 연속은 다음 주기로 이어집니다.
        -# 림버스 컴퍼니의 설명문을 따른 것이며, 실제 게임과 대조하지는 않았습니다.
move-first = 첫째
move-second = 둘째
move-defend = 수비
move-ego = EGO
move-rethink = 다시 생각하기
move-anyway = 그대로 두기
slot-label = { $slot } 패: { $colour }
slot-name = { $slot } 패({ $colour })
past-card = { $colour } 패
    .twin = { $colour } 패 두 장 중 하나
turns = { $turns }턴
hits-average = { $hits }타
hits-under = { $hits }타 미만
sentence-gap = { " " }
note-gap = { ", " }

## Stored in rows, so these keep their ids and arguments for good

hits = { $hits }타
percentage = { $points }%
amount = { NUMBER($cost, minimumFractionDigits: 2) }타
amount-tiny = 0.01타 미만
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
option-ego = 전투 중 EGO 사용 횟수 (생략하면 { $ego }회)
    .set = EGO { $value }회
option-unlimited = EGO를 무제한으로 사용 (생략하면 제한 있음)
option-rules = 림버스 컴퍼니의 인격 설명을 따른 규칙(기본) 또는 간이 규칙
start-simple = 간이 규칙으로 전투 시작
option-coach = 코치가 말하는 시점 (생략하면 턴마다)
coaching-verdict = 턴마다 판정
coaching-end = 끝난 뒤에만
coaching-tutor = 튜터: 손해 보는 수를 두기 전에 멈춤
coaching-tutor-costly = { coaching-tutor }
refused-over = 이 전투는 끝났습니다.
refused-tutor = 튜터가 기다리고 있습니다. 다시 생각하기나 그대로 두기를 고르세요.
refused-ego = 남은 EGO가 없습니다.
refused-move = 지금 할 수 있는 행동이 아닙니다.
refused-code-budget = 이 코드에는 EGO 횟수가 정해져 있습니다. `unlimited-ego`를 빼고 플레이하세요.
refused-both-budgets = `ego`는 횟수를 제한하고 `unlimited-ego`는 제한을 없앱니다. 둘 중 하나만 지정하세요.

## The board

board-title = 이스마엘 · { $turn }/{ $turns }턴 · { hits }
goal = 최대한 많이 적중시키세요. 문양과 같은 색의 패를 내면 **위력**이 쌓입니다. 위력이 { $full }에 닿거나 남은 턴인 **횟수**가 다하면 주기가 끝납니다. 그때 위력이 { $enough } 이상이면 필살기 **코오쟌**이 위력만큼 코인을 던지고, 앞면마다 1타가 됩니다.
goal-terms =
    .limbus = 이 전투는 { turns }, { $budget }이며, 게임 림버스 컴퍼니를 따르는 { rules-limbus }입니다.
    .simple = 이 전투는 { turns }, { $budget }이며, 게임 림버스 컴퍼니를 단순하게 만든 { rules-simple }입니다.
goal-simple = { rules-simple }은 이를 더 단순하게 만든 것입니다.
goal-free-ego = EGO가 무제한이면 매 턴 쓰는 것이 최선입니다. 한도를 정하면 고민할 거리가 생깁니다.
goal-newcomer = 처음이신가요? 강좌에서 차근차근 배울 수 있습니다.
switch-to = 바꾸기: { $rules }, { $budget }
switch-menu = 다른 규칙이나 EGO 횟수로 바꾸기…
tutor-wait = ✋ **잠깐, { $move }의 평균 손실은 { $cost }입니다.** 더 나은 수가 있습니다.
hint = 힌트
why-button = 이유: 수치 보기
    .last = 이유: 지난 턴의 수치
ego-left = EGO ({ $ego }회 남음)

## A position, and what each move would do

resources = { $rules }, 남은 턴 { turns }, { $budget }.
table-suit = **문양: { $suit }**
table-potency = **위력 { $potency }/{ $full }**: { $enough } 이상으로 주기를 끝내면 필살기 코오쟌으로 적중
    .enough = **위력 { $potency }/{ $full }**: 주기가 끝나면 필살기 코오쟌으로 적중
table-count = **횟수 { $count }**: { $count }턴 뒤 주기가 끝나고 위력 초기화
    .last = **횟수 { $count }**: 이번 턴에 주기가 끝나고 위력 초기화
    .attack = **횟수 { $count }**: 패나 EGO를 쓰면 주기가 끝나고 위력 초기화, 수비하면 계속
    .cut = **횟수 { $count }**: 전투가 먼저 끝나므로 위력 { $full }에 닿아야만 주기가 끝남
table-streak = 🔥 **연속**: 또 일치하면 위력 1 추가(각 수의 수치에 포함됨)
table-deck = 덱에 남은 패: { $cards }
    .guess = 덱에 남은 패(추정): { $cards }
deck-empty = 없음, 다음은 새 덱
deck-copies = { $colour } { $copies }장
table-move = **{ $label }**: { $effect }
    .noted = **{ $label }** ({ $notes }): { $effect }
table-same = **{ $label }**: 첫째와 같은 패여서 어느 버튼이든 결과가 같음
table-no-ego = **EGO** (특수기): 남은 횟수 없음
note-match = 문양과 일치
note-ego = 횟수가 제한된 특수기
    .unlimited = 특수기
note-any-suit = 어느 문양에서도 위력 획득
note-held = 지난 턴에 남긴 패
gain = { $gain ->
        [0] 위력 그대로
       *[other] 위력 +{ $gain }
    }
gain-coin = 절반의 확률로 위력 +1
effect-kozan = { $gain }, 이어서 코오쟌(코인 { $coins }개, 앞면마다 1타)
    .either = { $gain }, 이어서 코오쟌(코인 { $fewer }개나 { $coins }개, 앞면마다 1타)
    .maybe = { $gain }, 오르면 코오쟌(코인 { $coins }개, 앞면마다 1타)
effect-ends = { $gain }, 적중 없이 주기 종료
effect-suit = { $gain }, 문양은 { PARTICLE($suit, "으로", "로") } 바뀜
effect-changes = { $gain }, 문양과 두 패가 모두 바뀜
effect-redraws = { $gain }, 문양을 새로 뽑음

## The last turn

recap-matched = 지난 턴에 { PARTICLE($move, "을", "를") } 냈고 { $suit } 문양과 일치했습니다.
recap-mismatched = 지난 턴에 { PARTICLE($move, "을", "를") } 냈고 { $suit } 문양과 일치하지 않았습니다.
    .gains = 지난 턴에 낸 { PARTICLE($move, "은", "는") } { $suit } 문양과 일치하지 않았지만 어느 문양에서도 위력을 얻습니다.
recap-heads = 지난 턴에 수비했고 위력이 걸린 코인은 앞면이었습니다.
recap-tails = 지난 턴에 수비했고 위력이 걸린 코인은 뒷면이었습니다.
recap-bright = { $potency }, 횟수는 { $count }입니다.
recap-rose = 위력은 { $gain } 올라 { $potency }
recap-stayed = 위력은 그대로 { $potency }
recap-cards =
    .other-goes = 낸 패는 사라졌고 남은 { $other } 패는 버렸습니다.
    .other-stays = 낸 패는 사라졌고 남은 한 장은 그대로 첫째 패입니다.
    .other-moves = 낸 패는 사라졌고 남은 한 장이 첫째 패가 되었습니다.
    .first-goes = 첫째 패({ $first })는 버렸고 둘째 패({ $second })가 첫째가 되었습니다.
    .both-go = 들고 있던 두 패({ $first }, { $second })는 모두 버렸습니다.
recap-drew = { $cards ->
        [1] 둘째 패를 새로 뽑았습니다.
       *[other] 두 패를 새로 뽑았습니다.
    }
recap-reshuffled = 덱이 떨어져 새로 섞었습니다.
coin-heads = 앞
coin-tails = 뒤
recap-kozan = 💥 코오쟌의 코인은 { $faces }: **{ hits }**입니다.
recap-no-kozan = 💨 위력이 { $enough } 미만인 채 주기가 끝나 코오쟌은 나가지 않았습니다.
recap-cut = 주기보다 전투가 먼저 끝나 이 위력은 점수가 되지 못했습니다.
recap-new-cycle = 새 주기가 시작되며 문양은 { $suit }입니다.
recap-new-suit = 새 문양은 { $suit }입니다.

## The coach

verdict-equal = 어느 수든 가치가 같았습니다.
verdict-best = 최선의 수였습니다.
verdict-close = 👌 최선에 가까운 수였습니다. 손실은 { $cost }입니다.
verdict-cost = 평균 { PARTICLE($cost, "을", "를") } 잃는 수였습니다. 그때는 { PARTICLE($best, "이", "가") } 최선이었습니다.
you-chose = 고른 수는 { $move }입니다.
hint-title = { $turn }턴 힌트
advice-best = 💡 **최선의 수는 { $best }입니다.**
advice-twin = 둘째 패도 같은 패여서 결과가 같습니다.
advice-also = { $moves }도 거의 같습니다.
advice-equal = 💡 어느 수든 가치가 거의 같으니 아무것이나 괜찮습니다.
advice-hopeless = 💡 전투가 끝나기 전에 코오쟌에 닿을 수 없으니 어느 수든 괜찮습니다.
why-title = 이유: 수마다의 수치
    .turn = 이유: { $turn }턴의 수치
why-intro = { turns }이 남았을 때, 그 수 뒤로 최선을 다한 경우의 평균입니다.
why-best = **최선**
why-loses = **손실 { $cost }**
why-figures =
    남은 전투 전체: { $battle }
    이번 주기: { $turns }턴에 { $cycle }
    코오쟌 확률: { $kozan }
    코인 5개 확률: { $full }
why-ego = 이번 주기의 EGO: { $spent }회

## The ideas, and the reasons that name them

idea-build = 위력 쌓기
idea-streak = 연속 잇기
idea-cash = 지금 거두기
idea-setup = 일치 준비하기
idea-stall = 수비로 버티기
idea-give-up = 이번 주기 버리기
idea-keep-ego = EGO는 마무리용으로 아끼기
idea-spend-ego = EGO는 필요할 때 쓰기
idea-deck = 덱 세기
reason = **{ $idea }**: { $text }
reason-build =
    .more = { $other }보다 { $best } 쪽이 위력을 더 올립니다.
    .coin = { PARTICLE($best, "은", "는") } 위력을 올릴 수 있지만 { PARTICLE($other, "은", "는") } 올리지 못합니다.
    .match = { PARTICLE($best, "은", "는") } 일치하므로 위력이 오르고, 문양도 그대로여서 연속을 노릴 수 있습니다. { PARTICLE($other, "은", "는") } 일치하지 않습니다.
reason-streak =
    .matches = { PARTICLE($best, "은", "는") } 일치하므로 다음 턴에 또 일치하면 위력을 더 얻습니다. { $other } 뒤에는 그렇지 않습니다.
reason-cash =
    .now = { PARTICLE($best, "은", "는") } 바로 코오쟌을 냅니다. { PARTICLE($other, "으로", "로") } 미룰 만한 가치가 없습니다.
    .bigger = { $other }보다 { $best } 쪽이 코오쟌의 코인이 많습니다.
    .surer = { PARTICLE($best, "은", "는") } 코오쟌이 확실하지만 { PARTICLE($other, "은", "는") } 코인에 달렸습니다.
    .rescues = { PARTICLE($best, "은", "는") } 코오쟌을 내지만 { PARTICLE($other, "은", "는") } 코오쟌 없이 주기를 끝냅니다.
reason-setup =
    .sure = { $best } 뒤에는 다음 턴에 반드시 일치하는 패가 있습니다. { $other } 뒤에는 장담할 수 없습니다.
    .likelier = { $other }보다 { $best } 뒤에 다음 턴의 패가 일치하기 쉽습니다.
    .s3 = { $other }보다 { $best } 뒤에 가장 강한 파랑 패가 다음 턴에 일치하기 쉽습니다.
    .ego = { $other }보다 { $best } 뒤에 EGO가 일치하는 { $suit } 문양이 되기 쉽습니다.
reason-stall =
    .rescues = { PARTICLE($best, "은", "는") } 주기를 이어 가지만 { PARTICLE($other, "은", "는") } 코오쟌 없이 끝냅니다.
    .bigger = { PARTICLE($best, "은", "는") } 주기를 이어 갑니다. 여기서는 { PARTICLE($other, "으로", "로") } 바로 코오쟌을 내기보다 기다리는 편이 이득입니다.
reason-give-up =
    .ends = { PARTICLE($best, "은", "는") } 주기를 끝내고 새로 시작합니다. { PARTICLE($other, "은", "는") } 가망이 적은 주기에 턴을 더 씁니다.
    .streak = { PARTICLE($best, "은", "는") } 일치하며 주기를 끝내므로 다음 주기를 연속으로 시작합니다. { PARTICLE($other, "은", "는") } 이번 주기를 끌기만 합니다.
reason-keep-ego =
    .saves = { PARTICLE($other, "은", "는") } 지금보다 나중에 쓸 때 더 값집니다. { PARTICLE($best, "이면", "면") } 아낄 수 있습니다.
reason-spend-ego =
    .more = { $other }보다 { $best } 쪽이 위력을 더 올리며, 여기서는 쓸 가치가 있습니다.
    .now = { reason-cash.now }
    .bigger = { reason-cash.bigger }
    .surer = { reason-cash.surer }
    .rescues = { reason-cash.rescues }
reason-deck =
    .rich = 덱에 { PARTICLE($suit, "이", "가") } 많습니다. { PARTICLE($best, "은", "는") } 그 문양으로 이어질 수 있지만 { PARTICLE($other, "은", "는") } 그렇지 않습니다.
    .short = 덱에 { PARTICLE($suit, "이", "가") } 적습니다. { PARTICLE($other, "은", "는") } 그 문양이 될 수 있지만 { PARTICLE($best, "은", "는") } 이를 피합니다.
reason-close = 근소한 차이입니다. { $other }보다 { $best } 쪽이 조금 나을 뿐입니다.
reason-subtle = 미묘한 판단입니다. { $other }보다 { $best } 쪽이 낫지만 한 가지 이유로는 설명되지 않습니다.

## The same reasons, for a move that has been made

hindsight = **{ $idea }**: { $text }
hindsight-build =
    .more = { PARTICLE($best, "을", "를") } 골랐다면 { $other }보다 위력이 더 올랐을 것입니다.
    .coin = { PARTICLE($best, "을", "를") } 골랐다면 위력이 오를 수도 있었지만 { PARTICLE($other, "은", "는") } 올리지 못했습니다.
    .match = { PARTICLE($best, "을", "를") } 골랐다면 일치해서 위력이 오르고 연속도 노릴 수 있었습니다. { PARTICLE($other, "은", "는") } 일치하지 않았습니다.
hindsight-streak =
    .matches = { PARTICLE($best, "을", "를") } 골랐다면 일치해서 다음 일치에 위력을 더 얻을 수 있었습니다. { PARTICLE($other, "은", "는") } 그렇지 않았습니다.
hindsight-cash =
    .now = { PARTICLE($best, "을", "를") } 골랐다면 바로 코오쟌이 나갔습니다. { PARTICLE($other, "으로", "로") } 미룰 가치는 없었습니다.
    .bigger = { PARTICLE($best, "을", "를") } 골랐다면 { $other }보다 코오쟌의 코인이 많았을 것입니다.
    .surer = { PARTICLE($best, "을", "를") } 골랐다면 코오쟌이 확실했지만 { PARTICLE($other, "은", "는") } 코인에 달려 있었습니다.
    .rescues = { PARTICLE($best, "을", "를") } 골랐다면 코오쟌이 나갔겠지만 { PARTICLE($other, "은", "는") } 코오쟌 없이 주기를 끝냈습니다.
hindsight-setup =
    .sure = { PARTICLE($best, "을", "를") } 골랐다면 그다음 턴에 반드시 일치하는 패가 있었습니다. { PARTICLE($other, "은", "는") } 장담할 수 없었습니다.
    .likelier = { PARTICLE($best, "을", "를") } 골랐다면 { $other }보다 그다음 턴의 패가 일치하기 쉬웠습니다.
    .s3 = { PARTICLE($best, "을", "를") } 골랐다면 { $other }보다 가장 강한 파랑 패가 그다음 턴에 일치하기 쉬웠습니다.
    .ego = { PARTICLE($best, "을", "를") } 골랐다면 { $other }보다 EGO가 일치하는 { $suit } 문양이 되기 쉬웠습니다.
hindsight-stall =
    .rescues = { PARTICLE($best, "을", "를") } 골랐다면 주기가 이어졌겠지만 { PARTICLE($other, "은", "는") } 코오쟌 없이 끝냈습니다.
    .bigger = { PARTICLE($best, "을", "를") } 골랐다면 주기가 이어졌습니다. { PARTICLE($other, "으로", "로") } 바로 코오쟌을 내기보다 기다리는 편이 이득이었습니다.
hindsight-give-up =
    .ends = { PARTICLE($best, "을", "를") } 골랐다면 주기를 끝내고 새로 시작했을 것입니다. { PARTICLE($other, "은", "는") } 가망이 적은 주기에 턴을 더 썼습니다.
    .streak = { PARTICLE($best, "을", "를") } 골랐다면 일치하며 주기를 끝내 다음 주기를 연속으로 시작했을 것입니다. { PARTICLE($other, "은", "는") } 주기를 끌기만 했습니다.
hindsight-keep-ego =
    .saves = { PARTICLE($other, "은", "는") } 나중에 쓰는 편이 더 값졌습니다. { PARTICLE($best, "을", "를") } 골랐다면 아낄 수 있었습니다.
hindsight-spend-ego =
    .more = { PARTICLE($best, "을", "를") } 골랐다면 { $other }보다 위력이 더 올라, 쓸 가치가 있었습니다.
    .now = { hindsight-cash.now }
    .bigger = { hindsight-cash.bigger }
    .surer = { hindsight-cash.surer }
    .rescues = { hindsight-cash.rescues }
hindsight-deck =
    .rich = 덱에 { PARTICLE($suit, "이", "가") } 많았습니다. { PARTICLE($best, "을", "를") } 골랐다면 그 문양이 될 수 있었지만 { PARTICLE($other, "은", "는") } 그럴 수 없었습니다.
    .short = 덱에 { PARTICLE($suit, "이", "가") } 적었습니다. { PARTICLE($other, "은", "는") } 그 문양이 될 위험이 있었고, { PARTICLE($best, "을", "를") } 골랐다면 피할 수 있었습니다.
hindsight-close = 근소한 차이였습니다. { $other }보다 { $best } 쪽이 조금 나았을 뿐입니다.
hindsight-subtle = 미묘한 판단이었습니다. { $other }보다 { $best } 쪽이 나았지만 한 가지 이유로는 설명되지 않습니다.

## The review

review-title = 이스마엘 · { turns }에 { hits }
review-par = **{ hits }**를 적중시켰습니다. 최선으로 두면 평균 { $par }입니다.
review-cost = 실수로 잃은 것은 { $cost }입니다.
review-clean = 실수는 없었습니다.
review-lucky = 운이 좋아 { PARTICLE($luck, "을", "를") } 더 얻었습니다.
review-unlucky = 운이 나빠 { PARTICLE($luck, "을", "를") } 잃었습니다.
review-given-up = { turns } 만에 포기했습니다.
accuracy-none = 이 전투에는 결과를 가르는 선택이 없었습니다.
accuracy = **정확도 { $share }**: 결과를 가르는 판단 { $mattered }번 중 { $right }번이 옳았습니다.
accuracy-flawless = 🏆 무결점 전투입니다!
mistakes-all = **돌아볼 실수**
mistakes-costliest = **손실이 컸던 실수**
mistake = { $turn }턴: { $move }의 손실은 { $cost }입니다.
mistake-idea = 더 나은 방침은 ‘{ $idea }’입니다.
mistake-subtle = 미묘한 판단이었습니다.
retry-button = { $turn }턴 다시 풀기
retry-title = { $turn }턴 다시 풀기
retry-question = 고른 수는 { $move }입니다. 더 나은 수는 무엇일까요?
retry-menu = 다시 풀 턴 고르기…
again-with-budget = EGO { $ego }회로 새 전투
card-marks = 턴별 결과: { $best } 최선, { $small } 작은 실수, { $big } 큰 실수, { $equal } 차이 없음.
chart-battle = 선은 턴마다 예상한 최종 타수입니다. 막대는 그 값을 움직인 원인으로, 빨강은 실수, 노랑은 운입니다. 선 위의 🔻 표시는 실수한 턴입니다.
chart-stats = 그래프의 막대는 { $rules } 전투마다 판단 한 번에 잃은 타수이며, 왼쪽이 오래된 전투입니다. 낮을수록 좋습니다.
chart-tracked = 그래프는 턴마다 잃은 타수입니다.

## Help

help-title = 이스마엘: 플레이 방법({ $rules })
help-goal =
    최대한 많이 적중시키세요. 적중하는 것은 필살기 💥 **코오쟌**뿐이며, 여기에는 **위력**이 필요합니다.
    위력이 { $full }에 닿거나 { $count }턴의 **횟수**가 다하면 주기가 끝납니다. 그때 위력이 { $enough } 이상이면 코오쟌이 위력만큼 코인을 던지고, 각각 { $chance } 확률로 적중합니다. 다음 주기는 위력 없이 새 문양으로 시작합니다.
help-cards =
    턴마다 색으로 구분되는 **문양**이 나오고, 네 가지 수 중 하나를 고릅니다.
    🎴 **첫째**와 **둘째**는 손에 든 두 패 중 하나를 냅니다. 문양과 같은 색이면 **일치**하여 위력이 1 오릅니다. 파랑 패는 문양과 상관없이 1을 더합니다. 내지 않은 패는 같은 색이 아니면 버립니다. 연달아 일치하면 **연속**이 되어 1을 더 얻습니다.
help-more-title = 이스마엘: 덱과 코치
help-deck = 턴마다 패를 두 장까지 채웁니다. 덱이 떨어지면 다음 구성으로 새로 섞습니다.
help-card = { $card } (덱에 { $copies }장)
help-coach = 코치는 모든 국면에서 최선의 수를 압니다. 실수의 **손실**은 그 수로 줄어든 기대 타수입니다. `/course`는 순서대로 가르쳐 주고, `/drill`은 연습 문제를 내며, `/coach`는 림버스 컴퍼니의 실제 전투를 따라갑니다. 수비는 게임 속의 화투패 섞기입니다.
help-other = { PARTICLE($rules, "으로", "로") } 바꾸면
thumb-title = 요령
thumb-intro = EGO 사용 한도가 있다면, 위에서부터 처음 들어맞는 요령을 따르세요.
thumb-outro = { $turns }턴, EGO { $ego }회에서 최선으로 둘 때의 { PARTICLE($share, "을", "를") } 얻습니다. 예외는 `/drill`로 익히세요.
thumb-use-up = 횟수가 1일 때, 앞으로 { $full }턴에 한 번꼴로 쓸 만큼 EGO가 남았다면 씁니다.
thumb-top-up = 위력이 { $enough } 이상이면 코오쟌은 확정입니다. 일치하는 패로, 없으면 파랑 패로 더 쌓습니다.
thumb-top-coin = 위력이 { $enough } 이상인데 그런 패가 없으면 수비로 코인을 노리고 EGO는 아낍니다.
thumb-match = 문양과 일치하는 패를 냅니다.
thumb-ego = 횟수가 2이거나, 횟수가 1이고 위력이 있으면 EGO를 씁니다. 횟수가 3일 때는 쓰지 않습니다.
thumb-s3 = 어느 문양에서든 +1을 주는 파랑 패를 냅니다.
thumb-defend = 그 밖에는 수비합니다.
thumb-rescue = 두 패로는 안 되고 EGO로만 코오쟌이 나가면 EGO를 씁니다.
thumb-stall = 횟수가 1이나 0이고 위력은 있는데 코오쟌을 낼 패가 없으면 수비합니다. 수비는 주기를 끝내지 않습니다.
thumb-blue = 문양이 파랑이면 EGO를 씁니다.
thumb-fire = 코오쟌이 나가는 패를 냅니다.

## /drill, the poll and /stats

drill-description = 내가 틀렸던 국면을 비롯해 까다로운 이스마엘 국면을 연습합니다
drill-theme = 한 주제만 연습 (생략하면 자주 틀리는 것 위주로 전부)
drill-button = 연습 문제 풀기
drill-title = 연습
    .idea = 연습: { $idea }
drill-run = { $streak }연속 정답입니다(최고 { $longest }연속).
drill-revisit = 🔁 전에 틀렸던 문제입니다.
drill-question = **최선의 수는 무엇일까요?**
drill-next = 다음 문제
drill-stale = 지난 문제라서 기록하지 않았습니다.
drill-returns = 🔁 이 문제는 나중에 다시 나옵니다.
drill-retired = 🎉 이 문제를 익혔으므로 복습 목록에서 뺐습니다.
drill-limbus-only = ‘{ $idea }’ 주제는 림버스 규칙에만 있습니다. `rules`를 생략하고 연습하세요.
drills-recent = 최근 { $recent }문제 중 { $right }문제를 맞혔습니다.
drills-due = 복습할 문제가 { $due }개 있습니다.
poll-title = 오늘의 문제: 최선의 수는?
report-title = 나의 판단 · { $rules }
report-loss = 도움 없이 치른 최근 { $battles }전의 판단 { $decisions }번에서 **한 번에 { $loss }**를 잃었습니다.
report-trend =
    .early = 추세를 말하기에는 아직 적습니다.
    .unclear = 뚜렷한 추세는 없습니다.
    .better = 나아지고 있습니다.
    .worse = 나빠지고 있습니다.
report-idea = ‘{ $idea }’에서 모두 { PARTICLE($lost, "을", "를") } 잃었습니다.
report-drills = 연습 문제를 { $answered }개 풀었고 최고 { $longest }연속 정답입니다.
report-drill = 연습: { $idea }
    .simple = { rules-simple }으로 연습

## /course

course-description = 이스마엘을 기초부터 한 과에 한 주제씩 순서대로 배웁니다
course-title = 이스마엘 강좌
course-button = 입문 강좌 열기
    .map = 전체 과 보기
course-passed = 전체 { $lessons }과 중 { $passed }과를 통과했습니다.
course-intro = 과마다 예제를 하나 보고, 최근 { $recent }문제 중 { $right }문제를 맞힐 때까지 연습합니다.
course-done = 🎓 강좌를 모두 마쳤습니다. 연습 문제로 감을 유지하세요.
course-menu = 원하는 과 열기…
course-battle = 전투 시작
map-lesson = ▫️ { $lesson }
    .next = 👉 **{ $lesson }** (다음 차례)
    .begun = ✏️ **{ $lesson }** (최근 { $recent }문제 중 { $right }문제 정답)
    .passed = ✅ { $lesson } (통과)
lesson-title = { $number }과: { $name }
lesson-example = **예제**
lesson-drills = 이 과의 연습 시작
lesson-goal = 최근 { $recent }문제 중 { $right }문제를 맞히면 통과입니다.
lesson-passed = 🎓 **이 과를 통과했습니다.**
    .earlier = 이미 통과한 과입니다.
lesson-suits =
    점수는 필살기 **코오쟌**으로 내며, 여기에는 **위력**이 필요합니다. 턴마다 색으로 구분되는 **문양**과 첫째, 둘째 두 패가 나옵니다. 패는 스킬이며 스킬 1은 빨강, 스킬 2는 노랑, 스킬 3은 파랑입니다.
    문양과 같은 색의 패는 **일치**하여 위력을 1 올립니다. 파랑 패는 문양과 상관없이 1을 더합니다. 나머지 두 수인 수비와 EGO는 다음 과에서 배웁니다.
    .name = 문양과 패
lesson-cycles =
    위력은 한 **주기** 동안만 남습니다. **횟수**는 { $count }에서 시작해 턴마다 줄어듭니다. 패를 냈을 때 횟수가 다하거나 위력이 { $full }에 닿으면 주기가 끝납니다. 위력이 { $enough } 이상이면 코오쟌이 그만큼 코인을 던지고 거의 모두 적중합니다. 모자라면 위력은 사라집니다.
    { "**" }수비**는 절반의 확률로 위력을 1 올리며 주기를 끝내지 않습니다. **EGO**는 파랑 패처럼 쓰이지만 한 전투에 몇 번만 쓸 수 있습니다.
    .name = 주기와 코오쟌
lesson-build = 한 주기에서 위력 { $enough }에 닿을 시간은 { $count }턴뿐이고, 그 위로는 1마다 코인이 하나 늘어납니다. 먼저 위력을 가장 많이 올리는 수를 찾으세요. 일치하는 패, 없으면 파랑 패입니다. 어느 패로도 오르지 않으면 수비의 코인이 나을 수 있습니다.
lesson-streak = 연달아 일치하면 위력을 1 더 얻으므로, 일치는 보이는 것보다 값집니다. 불일치나 수비는 연속을 끊습니다. 연속은 다음 주기로 이어지니, 같은 코오쟌을 내는 수가 둘이라면 일치하는 쪽을 고르세요.
lesson-cash = 기다리는 턴은 뒤의 주기에서 빼 오는 것이고, 한 턴은 코인 하나보다 값집니다. 패로 괜찮은 코오쟌이 나간다면 대개 바로 내는 것이 옳습니다. 전투가 끝날 때 남은 위력은 점수가 되지 않습니다.
lesson-setup = 낸 색이 다음 문양이 되므로, 일치하지 않는 패도 다음에 무엇이 일치할지를 정합니다. 두 패가 같은 색이면 남은 패가 다음 턴에 반드시 일치합니다. 작은 이득을 잡기 전에 한 턴 앞을 보세요.
lesson-stall = 수비는 횟수가 0이어도 주기를 끝내지 않습니다. 패를 내면 코오쟌에 조금 못 미친 채 끝날 때, 수비는 위력을 지키면서 코인과 새 문양, 새 패 두 장을 줍니다. 다만 한 턴이 들기 때문에, 연습 문제 중에는 바로 거두는 편이 나은 것도 있습니다.
lesson-give-up = 버티기는 코오쟌이 가까울 때만 이득입니다. 주기 끝에 위력이 적다면 그 턴을 새 주기에 쓰는 편이 낫습니다. 패를 내서 끝내되, 되도록 일치하는 패로 끝내 다음 주기를 연속으로 시작하세요.
lesson-keep-ego = EGO는 한 전투에 몇 번뿐입니다. 실패할 주기를 코오쟌까지 끌어올리면 여러 타를 얻지만, 코인 하나만 더하면 한 타에 그칩니다. 패로도 비슷하게 되고 주기가 더 남았다면 아끼세요.
lesson-spend-ego = 전투가 끝날 때 남은 EGO는 낭비입니다. 패로는 안 되는 코오쟌을 낼 때나, 문양이 파랑인데 일치하는 패가 없을 때 쓰세요. 턴이 줄수록 과감하게 씁니다. 연습 문제 중에는 여전히 아끼는 편이 나은 것도 있습니다.
lesson-deck = 덱은 빨강 세 장, 노랑 두 장, 파랑 한 장이며 다 뽑은 뒤에야 새로 섞습니다. 그래서 남은 패를 보면 어느 문양이 일치하기 쉬운지 알 수 있습니다. 지금의 일치를 놓치더라도 덱에 많은 색으로 향하고 적은 색은 피하세요.

## The tracker

track-title = 코치 · 실제 전투 { $turn }턴
track-intro = 림버스 컴퍼니의 전투 옆에 띄워 두세요. 문양과 두 패를 누르면 코치가 최선의 수를 알려 줍니다. 위력, 횟수, 연속, 덱은 코치가 기억하며, 이 메시지가 사라져도 `/coach`로 이어 갈 수 있습니다.
track-mid = 전투 도중부터 시작
track-suit = **게임에 나온 문양은 무엇인가요?**
track-coin = 수비했습니다. **위력이 올랐나요? 새 문양은 무엇인가요?**
    .heads = 위력 +1, { $suit }
    .tails = 위력 그대로, { $suit }
track-cards = **손에 든 첫째와 둘째 패는 무엇인가요?**
    .held = { $colour } 패가 첫째로 남았습니다. **새로 뽑은 패는 무엇인가요?**
    .unexpected = 코치가 센 덱에서는 회색 버튼의 패가 나올 수 없습니다. 그래도 게임에 나왔다면 누르세요.
track-otherwise = 게임 화면이 다르다면 아무것이나 누른 뒤 ‘{ track-correct }’ 버튼으로 고치세요.
track-drew = { $colour } 뽑음
track-kozan = 💥 코인 { $coins }개로 코오쟌이 나갔고 새 주기가 시작됩니다.
track-no-kozan = 💨 코오쟌 없이 주기가 끝났고 새 주기가 시작됩니다.
track-play = 게임에서 둔 수를 누르세요.
    .forced = 어쩔 수 없이 둔 수를 누르세요. 판정하지 않습니다.
track-terms = { $rules }, { turns } 남음.
    .unknown = { $rules }. 언제 끝날지 몰라 { turns }을 내다봅니다.
track-turns = 강제된 수, 전투가 끝나는 때…
track-no-ego = EGO (사용 불가)
track-afford = EGO 사용 가능으로 표시
    .not = EGO 사용 불가로 표시
track-force = 이번 수는 강제됨
    .not = 이번 수는 직접 고름
track-excuse = 지난 수는 강제였음
track-was-forced = 강제된 수였으므로 판정하지 않습니다.
track-undo = 방금 입력 취소
track-correct = 국면 고치기
    .question = **게임과 다른 것은 무엇인가요?** 코치는 알려 준 대로 이어 갑니다.
track-back = 전투로 돌아가기
track-end = 끝내고 복기하기
track-new = 새 전투 따라가기
track-full = 전투가 너무 길어 더 기록할 수 없습니다. ‘끝내고 복기하기’를 누른 뒤 새 전투를 시작하세요.
track-review = 코치 · { turns } 복기
    .forced = 강제된 수 { $forced }개는 판정하지 않았습니다.
    .drills = 틀린 국면은 연습 문제로 다시 나옵니다.
correct-suit = 문양 고치기
    .question = { track-suit }
correct-cards = 패 고치기
    .question = { track-cards }
correct-potency = 위력 고치기
    .question = **게임의 광 위력은 얼마인가요?**
    .choice = 위력 { $potency }
correct-count = 횟수 고치기
    .question = **게임의 광 횟수는 얼마인가요?**
    .choice = 횟수 { $count }
correct-streak = 연속 고치기
    .question = **지난 수가 문양과 일치했나요?**
    .yes = 일치했음
    .no = 일치하지 않았음
correct-deck = 덱 고치기
    .question = **덱에 남은 패는 무엇인가요?**
    .unknown = 모름: 뽑는 패로 추정
correct-ego = EGO 횟수 고치기
    .question = **이 전투에서 EGO를 몇 번 더 쓸 수 있나요?**
correct-turns = 남은 턴 고치기
    .question = **전투는 언제 끝나나요?**
    .choice = { $turns ->
            [1] 이번이 마지막 턴
           *[other] 이번 턴을 포함해 { $turns }턴 남음
        }
    .unknown = 언제 끝날지 모름
correct-rules = 규칙 고치기
    .question = **코치가 어느 규칙을 따를까요?**

## What may be typed into /coach. Commas part names that mean the same

typed-red = 빨간, 빨간색, 빨강색, 빨, 적, 적색, 레드, 학, 소나무, 츠루, 쓰루기리, 츠루키리, 분노
typed-yellow = 노란, 노란색, 노랑색, 노, 황, 황색, 옐로, 옐로우, 흘리기, 공산, 나태
typed-blue = 파란, 파란색, 파랑색, 파, 청, 청색, 블루, 벚꽃, 벗꽃, 사쿠라, 사쿠라섬, 우울
typed-true = 예
    .others = 네, 응, 있음, ㅇㅇ
    .streak = 연속, 일치
typed-false = 아니요
    .others = 아니오, 아니, 없음, 없어, 없다, ㄴㄴ
    .streak = 연속 없음, 불일치
typed-none = 없음, 불가, 비었음
typed-unlimited = 무제한, 무한
typed-skill = 스킬
typed-filler =
    .card = 스, 번, 패
    .suit = 문양
    .deck = 장, 개, 패, 및
    .ego = 회, 번, 개, 남음

## /coach

ask-description = 이스마엘의 실제 전투를 버튼으로 따라가거나, 국면을 입력해 최선의 수를 물어봅니다
ask-title = 코치
ask-suit = 현재 문양
ask-card-first = 첫째 패
ask-card-second = 둘째 패
ask-potency = 현재 광 위력
ask-count = 광 횟수: 이번 주기에 남은 턴 (시작할 때 { $full })
ask-streak = 직전 턴에 일치했는지 여부 (예 또는 아니요)
ask-ego = 남은 EGO 사용 횟수 (생략하면 { $ego }회)
ask-turns = 이번 턴을 포함해 남은 턴 (생략하면 { $turns }턴 전투의 첫 주기)
ask-deck = 덱에 남은 패: 빨강, 노랑, 파랑의 장수(2 2 1), 목록(S1 S1 S3) 또는 없음
ask-bad-deck = 덱을 읽지 못했습니다. 남은 빨강, 노랑, 파랑의 장수(`2 2 1`)나 패 목록(`빨강 빨강 파랑`, `S1 S1 S3`), 또는 `없음`을 적어 주세요.
ask-unread = `{ $name }` 값을 읽지 못했습니다. 가능한 값: { $choices }
ask-missing = 국면에는 { $names } 값도 필요합니다. 옵션 없이 `/coach`를 보내면 버튼으로 입력할 수 있습니다.
ask-impossible = 이 규칙에서는 나올 수 없는 국면입니다. { $fault } 게임에 정말 그렇게 나온다면 옵션 없이 `/coach`를 보내 전투 도중부터 시작하세요.
ask-follow = 여기서부터 전투 따라가기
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
