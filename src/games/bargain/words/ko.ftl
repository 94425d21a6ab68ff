# Model-translated, and not yet checked by a native speaker. Terms: docs/languages.md

game-title = 죄의 거래
game-name = 죄의 거래
game-pitch = 죄악의 일곱 층을 싸우며 내려가세요. 모든 힘에는 대가가 따릅니다
game-in-post = 일일 게시물에 죄의 거래를 넣을지 여부 (기본은 넣음)
game-wins = 죄의 군주 처치
game-points = 도달 깊이
game-ranking = 승리가 사망보다 앞섭니다. 둘 다 승리했다면 턴 수가 적은 쪽이, 둘 다 사망했다면 더 깊이 내려간 쪽이, 층도 같다면 더 많이 처치한 쪽이 앞섭니다.
game-scoring = 승리하면 100점, 사망하면 도달한 층마다 10점을 받습니다.
why-only-win = 한쪽만 죄의 군주를 쓰러뜨렸습니다.
why-only-ending = 한쪽만 끝까지 플레이했습니다.
why-turns = 둘 다 죄의 군주를 쓰러뜨려 더 빠른 쪽이 이겼습니다. { $better }턴 대 { $worse }턴입니다.
why-depth = 더 깊이 내려간 쪽이 이겼습니다. { $better }층 대 { $worse }층입니다.
why-kills = 둘 다 { $depth }층에서 쓰러져 처치 수로 가렸습니다. { $better }마리 대 { $worse }마리입니다.

## Stored in rows, so these keep their ids and arguments for good

turns = { $turns }턴
kills = { $kills }처치
progress = { $depth }/{ $floors }층, 체력 { $health }/{ $most }
summary-won = { turns } 만에 승리
summary-fell = { $depth }층에서 사망, { kills }
best-depth = 가장 깊은 층
    .value = { $amount }층
best-kills = 최다 처치
    .value = { $amount }처치
best-turns = 최단 승리
    .value = { $amount }턴
best-of-edition = { $best }(버전 { $edition })

## Enemies and blows

name-rat = 쥐
    .trait = 약하지만 떼로 다님
name-ogre = 오우거
    .trait = 한 턴 걸러 쉼
name-hound = 사냥개
    .trait = 빠르고 달리며 물어뜯음
name-scorpion = 전갈
    .trait = 직선 { $stingLength }칸 예고
name-ooze = 점액
    .trait = 유충 { $grubs }마리로 분열
name-grub = 유충
    .trait = 점액의 잔해
name-lantern = 등불
    .trait = 죽으면 폭발해 피해 { $burst }
name-crab = 게
    .trait = 받는 정면 피해 { $throughShell }
name-wraith = 망령
    .trait = 벽을 통과함
name-vampire = 흡혈귀
    .trait = 흡혈로 { $drain } 회복
name-reaper = 사신
    .trait = 주위 전부 예고
name-peacock = 공작
    .trait = 다른 종 공격력 +{ $rally }
name-miser = 수전노
    .trait = 주변 적이 받는 피해 −{ $shield }
name-siren = 세이렌
    .trait = 내 칸과 대각선 예고
name-viper = 독사
    .trait = 빠르고 직선 2칸 예고
name-hog = 멧돼지
    .trait = 누가 죽을 때마다 체력 +{ $gorge }
name-bull = 황소
    .trait = 한 줄 전체 예고
name-snail = 달팽이
    .trait = 느리고 정면이 단단함
name-lord = 죄의 군주
    .trait = { $lordClaws ->
            [0] 넓은 범위를 예고
           *[other] 할퀸 뒤 예고
        }
name-sting = 전갈의 독침
name-sweep = 사신의 낫
name-song = 세이렌의 노래
name-fang = 독사의 송곳니
name-charge = 황소의 돌진
name-burst = 등불의 폭발
name-cross = 군주의 십자
name-star = 군주의 별
name-inferno = 군주의 업화
name-hero = 내 공격
name-shell = 껍데기
strikes = { $by ->
        [rat] 물기
        [ogre] 몽둥이
        [hound] 물기
        [scorpion] 찌르기
        [ooze] 부식
        [grub] 깨물기
        [lantern] 불꽃
        [crab] 집게
        [wraith] 냉기
        [vampire] 흡혈
        [reaper] 베기
        [peacock] 쪼기
        [hog] 들이받기
        [snail] 뭉개기
        [lord] 할퀴기
       *[other] 공격
    }

## Terrain

terrain = { $name }: { $rule }
name-dais = 단상
    .rule = 여기서 공격하면 +{ $dais }
name-snare = 덫
    .rule = 처음 밟으면 피해 { $snare }
name-silk = 비단
    .rule = 밟으면 미끄러짐
name-mirror = 거울
    .rule = 여기서 맞으면 +{ $mirror }
name-maw = 아가리
    .rule = 머무르면 피해 { $maw }
name-ember = 잉걸불
    .rule = 밟으면 피해 { $ember }
name-mire = 늪
    .rule = 여기서는 공격 불가

## Deals

sin-pride = 오만
name-glass-crown = 유리 왕관
    .lure = 그대쯤 되면 일격으로 충분하겠지. 부디 두 번 칠 일은 없게 하게.
    .gain = 멀쩡한 적에게 주는 피해 +{ $bonus }.
    .price = 최대 체력 −{ $health }.
name-disdain = 경멸
    .lure = 저것들이 어찌 그대 곁에 서는가? 저것들에게 배울 것이 있기는 한가?
    .gain = 멀쩡한 적을 치면 한 칸 밀어냅니다. 밀 곳이 없으면 피해 +{ $slam }.
    .price = 처치 경험치 −{ $xp }.
    .price-revised = 다친 적에게 주는 피해 −{ $amount }.
name-never-yield = 불퇴
    .lure = 그대에게 부딪쳐 부서지게 두게. 누구도 그대의 등을 보지 못할 테니.
    .gain = 방어력 +{ $defence }.
    .price = 곁의 적에게서 물러날 수 없습니다. 예고된 칸에서는 예외입니다.
sin-greed = 탐욕
name-long-arm = 긴 팔
    .lure = 이제 손이 닿지 않는 것은 없을 걸세. 하나라도 두고 갈 텐가?
    .gain = 공격이 직선 { $tiles }칸까지 닿습니다.
    .price = 층을 전부 탐색하기 전에는 계단을 쓸 수 없습니다.
    .price-revised = 곁의 적에게 주는 피해 −{ $amount }.
name-blood-money = 피 묻은 돈
    .lure = 시체마다 입에 동전을 물고 있지. 내 몫은 알아서 떼어 가겠네.
    .gain = 처치하면 동전을 쥡니다. 동전은 다음에 받는 피해를 { $worth } 줄입니다.
    .price = 계단의 회복량 −{ $healing }.
    .price-revised = 동전이 없는 동안 방어력 −{ $amount }.
name-usury = 고리대
    .lure = 목숨이야 오늘 얼마든지 빌려주지. 이자는 아주 싸다네.
    .gain = 체력과 최대 체력 +{ $health }.
    .price = { $every }턴마다 최대 체력 −{ $interest }.
sin-lust = 색욕
name-headlong = 맹목
    .lure = 달려가게. 아픈 것은 이별뿐이니.
    .gain = 이동해서 정면의 적이 사거리에 들면 그대로 공격합니다.
    .price = 곁의 적에게서 물러나면 체력 −{ $cost }.
name-bare-skin = 맨살
    .lure = 누구도 눈을 떼지 못할 걸세. 그 갑옷은 필요 없겠지.
    .gain = 공격 { $every }번마다 대상을 매혹해 다음 턴을 빼앗습니다.
    .gain-revised = 공격 { $every }번마다 대상을 매혹해 다음 턴과 예고를 없앱니다.
    .price = 방어력 −{ $defence }.
name-rapture = 황홀
    .lure = 그대의 쾌락을 위해 세상이 멈출 걸세. 그대는 결코 가만있지 못하겠지만.
    .gain = 공격으로 처치하면 적보다 먼저 한 번 더 행동합니다.
    .price = 한 칸에 { $turns }턴 넘게 머무르면 턴마다 체력 −{ $cost }.
sin-envy = 질투
name-tall-poppy = 모난 돌
    .lure = 저 녀석 잘나가는 것 좀 보게. 딴 게 눈에 들어오기나 하나?
    .gain = 체력이 { $from } 이상인 적에게 주는 피해 +{ $bonus }.
    .price = 체력이 더 높은 적이 곁에 있으면 다른 적을 공격할 수 없습니다.
name-spite = 앙심
    .lure = 하나가 쓰러지는데 그 벗들은 왜 무사해야 하나? 그대는 또 왜?
    .gain = 적이 죽으면 주위 8칸의 적에게 피해 { $splash }.
    .price = 공격으로 처치할 때마다 체력 −{ $cost }.
name-stolen-fire = 훔친 불
    .lure = 저 힘은 그대에게 더 어울리지. 한데 저들이 몰려다니는 꼴을 보면 속이 쓰릴 걸세.
    .gain = 공격으로 처치하면 다음 공격의 공격력 +{ $bonus }.
    .price = 곁에 적이 { $crowd }마리 이상인 채 턴을 마치면 체력 −{ $cost }.
sin-gluttony = 탐식
name-devour = 포식
    .lure = 이 아래에 못 먹을 것은 없네. 멈추기가 어려울 뿐이지.
    .gain = 처치할 때마다 체력 +{ $healing }.
    .price = 처치 없이 { $every }턴이 지날 때마다 체력 −{ $cost }.
name-bloat = 비대
    .lure = 그대는 훨씬 더 커질 수 있네. 맞을 데도 그만큼 늘겠지만.
    .gain = 체력과 최대 체력 +{ $health }.
    .price = 예고 공격에 받는 피해 +{ $extra }.
name-banquet = 만찬
    .lure = 층계참마다 상을 차려 두었네. 누구 살점인지는 묻지 말게.
    .gain = 지금, 그리고 계단을 내려갈 때마다 체력을 전부 회복합니다.
    .gain-revised = 지금, 그리고 계단을 내려갈 때마다 체력 +{ $healing }.
    .price = 계단을 내려갈 때마다 최대 체력 −{ $health }.
    .price-revised = 체력이 절반을 넘는 동안 공격력 −{ $amount }.
sin-wrath = 분노
name-blood-price = 핏값
    .lure = 이 칼은 휘두를 때마다 피를 마셔야 하네. 누구 것인지는 가리지 않지.
    .gain = 공격력 +{ $attack }.
    .price = 공격하고도 대상이 살아 있으면 체력 −{ $cost }.
name-red-mist = 붉은 안개
    .lure = 전부 치게. 지금 당장. 인내는 화나지 않은 자들의 몫이야.
    .gain = 공격 적중 시 내 주위 8칸의 다른 적도 공격력만큼 벱니다.
    .price = 적이 보이는 동안 대기하거나 헛손질할 수 없습니다.
name-grudge = 원한
    .lure = 어떤 상처든 되갚게 될 걸세. 물론 그대 속도 갉아먹겠지만.
    .gain = 나를 공격한 적에게 피해 { $thorns }. 예고 공격은 예외입니다.
    .price = 적이 보이는 동안 { $every }턴마다 체력 −{ $cost }.
sin-sloth = 나태
name-dead-weight = 천근
    .lure = 오게 두었다가 그냥 깔아뭉개게. 뛰는 건 너무 피곤하지 않나.
    .gain = 직전 턴에 움직이지 않았다면 공격력 +{ $attack }.
    .price = 적이 보일 때 두 턴 연속 움직이면 체력 −{ $cost }.
name-deep-roots = 깊은 뿌리
    .lure = 그대로 있게. 나무껍질이나 두르고. 일어나면 녹초가 될 테니.
    .gain = 직전 턴에 움직이지 않았다면 방어력 +{ $defence }.
    .price = 직전 턴에 움직였다면 공격력 −{ $attack }.
name-tomorrow = 내일
    .lure = 죽는 건 미뤄도 되네. 자기 계발도 마찬가지고.
    .gain = 층마다 한 번, 죽는 대신 체력 { PARTICLE($health, "으로", "로") } 살아남습니다.
    .price = 레벨마다 필요 경험치 +{ $xp }.
    .price-revised = 최대 체력 −{ $amount }, 레벨마다 필요 경험치 +{ $xp }.
status-hunger = { $turns }턴 뒤 허기
status-coin = 동전 있음
status-due = { $turns }턴 뒤 이자
status-charm = { $blows ->
        [1] 다음 공격에 매혹
       *[other] { $blows }회 뒤 매혹
    }
status-restless = 멈추면 출혈
status-spent = 사용함
status-ready = 준비됨
status-seethes = { $turns }턴 뒤 울화

## What happened

before = 이전: { $older }
event-wait = 대기.
event-swing = 헛손질.
event-step = { $direction ->
        [n] 위로
        [e] 오른쪽으로
        [s] 아래로
       *[w] 왼쪽으로
    } 이동.
event-walk = { $amount }걸음 이동.
event-stairs-found = 계단 발견.
event-descend = { $amount ->
        [0] 다음 층으로 이동.
       *[other] 다음 층으로 이동, { $amount } 회복{ $credit }.
    }
event-level = 레벨 { $amount } 달성.
event-sign = { $cause } 계약 체결.
event-refuse = 두 거래 모두 거절.
event-hurt = { $cause } { strikes }에 체력 −{ $amount }{ $credit }.
event-wound = { PARTICLE($cause, "으로", "로") } { $enemy }에게 피해 { $amount }{ $credit }.
event-slay = { PARTICLE($cause, "으로", "로") } { $enemy } 처치{ $credit }.
event-coming = { $cause } 예고.
event-misses = { $cause } 회피.
event-wakes = { $enemy } 출현: { $trait }.
event-slips = { PARTICLE($enemy, "이", "가") } 시야에서 사라짐.
event-splits = { $enemy } 분열.
event-feeds = { $enemy } 체력 { $amount }까지 회복.
event-phase = 죄의 군주 { $amount }단계 돌입, { $escort } 소환.
event-forecloses = 죄의 군주가 { $cause }의 이득을 회수.
event-costs = { PARTICLE($cause, "으로", "로") } 체력 −{ $amount }.
event-heals = { PARTICLE($cause, "으로", "로") } { $amount } 회복.
event-grows = { PARTICLE($cause, "으로", "로") } 최대 체력 +{ $amount }.
event-shrinks = { PARTICLE($cause, "으로", "로") } 최대 체력 −{ $amount }.
event-pays = { PARTICLE($cause, "으로", "로") } 피해 { $amount } 상쇄.
event-reprieves = { PARTICLE($cause, "으로", "로") } 죽음 유예, 체력 { $amount }.
event-charms = { PARTICLE($cause, "으로", "로") } { $enemy } 매혹.
event-knocks = { PARTICLE($cause, "으로", "로") } { PARTICLE($enemy, "을", "를") } 밀어냄.
event-lunges = { PARTICLE($cause, "으로", "로") } 돌격.
event-quickens = { PARTICLE($cause, "으로", "로") } 추가 행동.

## Refusals

halt-in-fight = 적이 보이는 동안에는 할 수 없습니다.
halt-marked = 예고 공격이 떨어지기 직전에는 할 수 없습니다.
halt-explored = 더 탐색할 곳이 없습니다.
halt-no-way = 계단으로 가는 길을 모릅니다.
halt-forbidden = { $cause } 때문에 할 수 없습니다. { $price }
halt-fatal = 한 걸음 더 가면 { $cause } 때문에 죽습니다.
halt-unsettled = 아직 결판나지 않은 싸움입니다.
refused-mire = 늪에서는 공격할 수 없습니다.
refused-enemy = { PARTICLE($enemy, "이", "가") } 길을 막고 있습니다.
refused-wall = 벽이 막고 있습니다.
refused-locked = 적이 보이는 동안에는 계단이 잠깁니다.
refused-toll = 이 층의 거래에 먼저 서명해야 합니다.
refused-offer = 제안이 기다리고 있습니다. 하나에 서명하거나 둘 다 거절하세요.
refused-over = 이 게임은 끝났습니다.
refused-move = 지금 할 수 있는 행동이 아닙니다.

## The board

board-title = { $depth }/{ $floors }층: { $sin }
welcome = { $floors }층까지 내려가 죄의 군주를 쓰러뜨리세요. 내가 움직여야 적도 움직이며, 전투 중 마지막 줄에 버튼별 피해가 나옵니다.
vitals = 공격 { $attack } · 방어 { $defence } · 레벨 { $level } · 경험치 { $cost ->
        [none] 최대
       *[other] { $xp }/{ $cost }
    }
counter = { $name }: { $status }
counter-lord = 군주 { $phase }/{ $phases }단계
counter-foreclosure = 회수 예정: { $deal }
ahead = 아래층의 강제 거래: { $deals }
look = 살피기
look-title = { $turn }턴
toll-on-the-way = 걷는 중 { $deal } 피해 주의
prompt-floor = 서명해야 나아갈 수 있습니다.
prompt-aim = 공격 방향 선택, 🎯 취소
intent-lands = 예고한 칸에 { $harm }
intent-rests = 이번 턴 휴식
intent-mired = 늪에 빠짐
intent-marks = 예고
intent-strikes = { strikes } { $harm }
intent-follows = 따라와서 { $blow }
intent-if-still = 머무르면 { $blow }
intent-runs-or = 질주/{ $blow }
intent-runs = 질주
intent-chases-or = 추격/{ $blow }
intent-chases = 추격
shell-guards = 방어 중
shell-faces = 정면 { $way }
forecast-safe = 안전
forecast-slay = 처치
forecast-death = 사망
forecast-reprieve = 유예
ban = { $deal }: { $what } 금지
ban-wait = 대기
ban-stairs = 탐색 전 계단
journey-explore = 탐색
journey-stairs = 계단
journey-finish = 마무리
journey-trade = 난타
journey-hold = 버티기
verb-move = 이동 { $way }
verb-attack = 공격 { $way }
verb-wait = 대기

## Contracts

deals = 거래
read = { $contracts ->
       *[other] 계약서 보기
    }
sign = { $deal } 서명
refuse = 모두 거절
refuse-note = 이번 레벨에서는 아무것도 얻지 못합니다.
deal-heading = { $deal }({ $sin })
deal-clauses =
    이득: { $gain }
    대가: { $price }
toll-title = { $depth }층의 통행료
toll-note = 제출하면 서명됩니다. 게임이 끝날 때까지 유효하며, 다른 길은 없습니다.
offers-title = 레벨 { $level }: 두 가지 제안
offers-answer = 답변
deals-title = 나의 거래
deals-count = { end-signed }. 모두 게임이 끝날 때까지 유효합니다.
deals-floor = { $heading }, { $depth }층에서 강제
deals-level = { $heading }, { $depth }층에서 선택
deals-foreclosed = { $heading }: 대가만 남음
deals-ahead = { $heading }, { $depth }층에서 예정

## The end

ledger = 장부: 얻은 것 / 치른 것
ledger-healed = 체력 +{ $amount }
ledger-dealt = 피해 +{ $amount }
ledger-served = { $amount }회 발동
ledger-bled = 체력 −{ $amount }
ledger-blunted = 피해 −{ $amount }
ledger-xp = 경험치 −{ $amount }
ledger-bound = { $amount }턴 속박
ledger-nothing = 없음
story = 거래 { $deals }건으로 피해 { PARTICLE($dealt, "을", "를") } 입히고 체력 { PARTICLE($healed, "을", "를") } 얻은 대신 체력 { PARTICLE($bled, "을", "를") } 치렀습니다. { $end ->
        [undone] 그중 하나는 목숨까지 가져갔습니다.
        [victory] 그만한 값어치가 있었습니다.
       *[other] 그래도 모자랐습니다.
    }
end-title-death = 🪦 빚을 갚을 시간입니다
end-title-victory = 👑 죄의 군주를 쓰러뜨렸습니다
end-title-playing = 🏳️ 발길을 돌렸습니다
end-left = { $floors }층 중 { $depth }층에서 떠났습니다.
end-won = 체력 { $health }/{ PARTICLE($most, "을", "를") } 남기고 죄의 군주를 꺾었습니다. 영혼은 자유입니다. 단, 약관은 별도.
end-killed = { $depth }/{ $floors }층, { $sin }의 층에서 { $cause } 때문에 죽었습니다.
end-own-deal = { $depth }/{ $floors }층, { $sin }의 층에서 스스로 맺은 거래 { $cause } 때문에 죽었습니다.
end-lord = 죄의 군주에게 남은 체력은 { $health }/{ $most }입니다.
end-totals = { turns }, { kills }, 레벨 { $level }.
end-signed = 서명한 거래 { $deals }건
end-floor = { $depth }층: { $deals }

## Help

help-title = 죄의 거래: 플레이 방법
help =
    { $floors }층까지 내려가 죄의 군주를 쓰러뜨리세요. 강해질 길은 거래뿐입니다. 층마다 하나가 강제되고, 레벨마다 둘을 제안받습니다.
    내가 행동하면 예고 공격이 떨어지고, 이어서 적은 곁에 있으면 공격하고 아니면 다가옵니다. 피해는 공격력에서 방어력을 뺀 값이며 최소 { $least }입니다.

    ⬆️ 이동 ⚔️ 공격 ⏳ 대기 🎯 자유 조준
    탐색·계단 버튼은 적 없는 길을 단숨에 갑니다.
help-legend-title = 죄의 거래: 화면 읽는 법
help-legend =
    { $hero } 나 { $wall } 벽
    { $marked } 예고: 다음 턴에 누구든 맞음
    { $visible } 시야 { $remembered } 기억 { $unseen } 미지
    { $stairs } 계단, { $healing } 회복 { $locked } 전투 중 잠김
    빨간 버튼은 체력 손실, 🪦는 사망입니다.
    마지막 줄은 방향별 피해, •는 대기 시 피해입니다. ?는 못 본 곳에 따라 달라질 수 있습니다.
    ‘추격/물기’인 적은 다가가면 뭅니다.
help-badges = 눈금 셋은 멀쩡함, 하나는 절반 이하입니다. !는 예고 중, 테두리는 지형 위라는 뜻입니다.
help-halls = 마무리는 결과가 확실하고 손해 없는 공격을 몰아서 하고, 난타는 표시된 체력을 내주며 한 적을 쓰러질 때까지 칩니다. 버티기는 적이 올 때까지 기다립니다. 죄의 군주는 가장 유용했던 거래의 이득을 회수합니다.
help-beasts = 적(체력, 피해)
help-beast = { $name }({ $health }, { $damage }): { $trait }
help-elites = 죄악별 정예
help-terrain = 죄악별 지형(적에게도 적용)
