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
    .trait = 쥐는 약하지만 떼로 다닙니다.
name-ogre = 오우거
    .trait = 오우거는 세게 치지만 한 턴 걸러 쉽니다.
name-hound = 사냥개
    .trait = 사냥개는 한 턴에 2칸 움직이거나, 1칸 움직이고 뭅니다.
name-scorpion = 전갈
    .trait = 전갈은 직선 { $stingLength }칸을 예고하고 다음 턴에 공격합니다.
name-ooze = 점액
    .trait = 점액은 죽으면 유충 { $grubs }마리로 갈라집니다.
name-grub = 유충
    .trait = 유충은 점액의 잔해이며 약합니다.
name-lantern = 등불
    .trait = 등불은 죽은 다음 턴에 폭발해 주위에 피해를 { $burst } 줍니다.
name-crab = 게
    .trait = 게는 정면에서 맞으면 피해를 { $throughShell }만 받습니다.
name-wraith = 망령
    .trait = 망령은 벽을 통과합니다.
name-vampire = 흡혈귀
    .trait = 흡혈귀는 공격할 때마다 체력을 { $drain } 회복합니다.
name-reaper = 사신
    .trait = 사신은 주위 8칸을 예고하고 다음 턴에 공격합니다.
name-peacock = 공작
    .trait = 공작은 다른 종류의 적이 주는 피해를 { $rally } 늘립니다.
name-miser = 수전노
    .trait = 수전노는 곁에 있는 다른 종류의 적이 받는 피해를 { $shield } 줄입니다.
name-siren = 세이렌
    .trait = 세이렌은 내가 선 칸과 대각선 4칸을 예고하고 다음 턴에 공격합니다.
name-viper = 독사
    .trait = 독사는 빠르며, 직선 2칸을 예고하고 다음 턴에 공격합니다.
name-hog = 멧돼지
    .trait = 멧돼지는 다른 적이 죽을 때마다 체력이 { $gorge } 늘어납니다.
name-bull = 황소
    .trait = 황소는 앞쪽 한 줄 전체를 예고하고 다음 턴에 공격합니다.
name-snail = 달팽이
    .trait = 달팽이는 한 턴 걸러 쉬며, 정면에서 맞으면 피해를 { $throughShell }만 받습니다.
name-lord = 죄의 군주
    .trait = { $lordClaws ->
            [0] 죄의 군주는 벽을 통과하며, 넓은 범위를 예고하고 다음 턴에 공격합니다.
           *[other] 죄의 군주는 벽을 통과하며, 할퀸 뒤 넓은 범위를 예고하고 다음 턴에 공격합니다.
        }
name-sting = 전갈의 독침
name-sweep = 사신의 낫
name-song = 세이렌의 노래
name-fang = 독사의 송곳니
name-charge = 황소의 돌진
name-burst = 죽은 등불의 폭발
name-cross = 군주의 십자 공격
name-star = 군주의 별
name-inferno = 군주의 업화

## Terrain

name-dais = 단상
    .rule = 단상 위에서 공격하면 피해가 { $dais } 늘어납니다.
name-snare = 덫
    .rule = 덫은 처음 밟는 쪽에게 피해를 { $snare } 줍니다.
name-silk = 비단
    .rule = 비단을 밟으면 다음 칸까지 미끄러집니다.
name-mirror = 거울
    .rule = 거울 위에서 맞으면 피해를 { $mirror } 더 받습니다.
name-maw = 아가리
    .rule = 아가리 위에 한 턴 머무르면 피해를 { $maw } 받습니다.
name-ember = 잉걸불
    .rule = 잉걸불을 밟으면 피해를 { $ember } 받습니다.
name-mire = 늪
    .rule = 늪에서는 누구도 공격할 수 없지만, 나는 움직일 곳이 없으면 공격할 수 있습니다.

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

## Deals' counters

status-hunger = { $turns ->
        [1] 적이 죽지 않으면 이번 턴에 내 포식 거래로 체력을 { $amount } 잃습니다.
       *[other] 적이 죽지 않으면 { $turns }턴 뒤 내 포식 거래로 체력을 { $amount } 잃습니다.
    }
status-coin = 피 묻은 돈의 동전이 다음에 받는 피해를 { $worth } 줄입니다.
status-due = { $turns ->
        [1] 이번 턴에 내 고리대 거래로 최대 체력을 { $amount } 잃습니다.
       *[other] { $turns }턴 뒤 내 고리대 거래로 최대 체력을 { $amount } 잃습니다.
    }
status-charm = { $blows ->
        [1] 다음 공격에 맨살이 적을 매혹합니다.
       *[other] { $blows }번째 공격에 맨살이 적을 매혹합니다.
    }
status-restless = 움직이지 않으면 이번 턴에 황홀로 체력을 { $cost } 잃습니다.
status-spent = 내일은 이 층에서 이미 사용했습니다.
status-ready = 내일이 이 층에서 죽음을 한 번 막아 줍니다.
status-seethes = { $turns ->
        [1] 적이 보이는 다음 턴에 내 원한 거래로 체력을 { $amount } 잃습니다.
       *[other] 적이 보이는 채로 { $turns }턴이 더 지나면 내 원한 거래로 체력을 { $amount } 잃습니다.
    }

## Parts of sentences

sentence-gap = { " " }
the = { $name }
your-deal = 내 { $name } 거래
the-stairs = 계단
several = { $name } { $count }마리
many-enemies = 적 { $count }마리
victim = { $kind ->
        [lord] { $name }
       *[other] { $name } 1마리
    }
another = 다른 { $name }
way = { $direction ->
        [n] 위쪽
        [e] 오른쪽
        [s] 아래쪽
       *[w] 왼쪽
    }
any-way = 아무 쪽
turns-spent = { $amount }턴
bearing = { $way } { $tiles }칸
interruption-level = 레벨 상승
interruption-appeared = 시야에 들어온 적
interruption-slipped = 시야에서 벗어난 적
interruption-limit = 턴 수 제한
interruption-unforeseen = 보이지 않는 곳의 일

## What happened

news-wait = 대기했습니다.
news-swing = 빈칸을 공격했습니다.
news-step = { $way }으로 이동했습니다.
news-walk = { $amount }걸음 걸었습니다.
news-fought = { $move ->
        [hold] 적이 다가오도록 { turns-spent } 동안 버텼습니다.
        [trade] 같은 적을 { turns-spent } 동안 공격했습니다.
       *[finish] 제자리에서 { turns-spent } 동안 싸웠습니다.
    }
news-descend = 계단을 내려갔습니다.
news-sign = { $deal } 거래에 서명했습니다.
news-refuse = 두 거래를 모두 거절했습니다.
news-hit = { $enemy }에게 피해를 { $amount } 주었습니다.
news-slew = { PARTICLE($enemies, "을", "를") } 처치했습니다.
news-killed = { $cause }에 { PARTICLE($enemies, "이", "가") } 죽었습니다.
news-lost = { $cause } 때문에 체력을 { $amount } 잃었습니다.
    .parts = 체력을 { $amount } 잃었습니다({ $parts }).
    .part = { $cause } { $amount }
news-gained = { PARTICLE($cause, "으로", "로") } 체력을 { $amount } 얻었습니다.
    .parts = 체력을 { $amount } 얻었습니다({ $parts }).
    .part = { $cause } { $amount }
news-net = 결국 체력은 { $before }에서 { PARTICLE($now, "이", "가") } 되었습니다.
news-even = 결국 체력은 { $now } 그대로입니다.
news-pays = { PARTICLE($deal, "이", "가") } 피해를 { $amount } 막았습니다.
news-grows = { PARTICLE($deal, "으로", "로") } 최대 체력이 { $amount } 늘었습니다.
news-shrinks = { PARTICLE($deal, "으로", "로") } 최대 체력이 { $amount } 줄었습니다.
news-reprieves = { PARTICLE($deal, "이", "가") } 죽음을 막았습니다.
news-quickens = { PARTICLE($deal, "으로", "로") } 적보다 먼저 한 번 더 행동합니다.
news-lunges = { PARTICLE($deal, "으로", "로") } 이동하면서 공격했습니다.
news-charms = { PARTICLE($deal, "이", "가") } { PARTICLE($enemy, "을", "를") } 매혹해 한 턴을 빼앗았습니다.
news-knocks = { PARTICLE($deal, "으로", "로") } { PARTICLE($enemy, "을", "를") } 밀어냈습니다.
news-splits = { PARTICLE($enemy, "이", "가") } 유충으로 갈라졌습니다.
news-feeds = { PARTICLE($enemy, "이", "가") } 배를 채워 체력을 얻었습니다.
news-phase = 죄의 군주가 { $amount }단계에 들어가 { PARTICLE($enemies, "을", "를") } 불렀습니다.
news-forecloses = 죄의 군주가 { $deal }의 이득을 회수하고 대가만 남겼습니다.
news-level = 레벨 { PARTICLE($amount, "이", "가") } 되었습니다.
news-interrupted = { $reason } 때문에 도중에 멈췄습니다.
news-wounded = { $cause }에 적이 피해를 { $amount } 입고 살아남았습니다.
news-misses = { PARTICLE($cause, "을", "를") } 피했습니다.
news-coming = { PARTICLE($cause, "이", "가") } 예고되었습니다.
news-wakes = { PARTICLE($enemies, "이", "가") } 깨어났습니다.
news-slips = { PARTICLE($enemies, "이", "가") } 시야에서 사라졌습니다.
news-stairs-found = 계단을 발견했습니다.

## Refusals

halt-in-fight = 적이 보이는 동안에는 할 수 없습니다.
halt-marked = 예고 공격이 떨어지기 직전에는 할 수 없습니다.
halt-explored = 더 탐색할 곳이 없습니다.
halt-no-way = 계단으로 가는 길을 모릅니다.
halt-forbidden = { $cause } 때문에 할 수 없습니다. { $price }
halt-fatal = 한 걸음 더 가면 { $cause } 때문에 죽습니다.
halt-unsettled = 지금은 이 싸움을 여러 턴 진행할 수 없습니다.
refused-mire = 늪에서는 공격할 수 없습니다.
refused-enemy = { PARTICLE($enemy, "이", "가") } 길을 막고 있습니다.
refused-wall = 벽이 막고 있습니다.
refused-locked = 적이 보이는 동안에는 계단이 잠깁니다.
refused-forced = 이 층의 거래에 먼저 서명해야 합니다.
refused-offer = 제안이 기다리고 있습니다. 하나에 서명하거나 둘 다 거절하세요.
refused-over = 이 게임은 끝났습니다.
refused-move = 지금 할 수 있는 행동이 아닙니다.

## The board

board-title = { $floors }층 중 { $depth }층: { $sin } · ❤️ { $health }/{ $most }
goal-fight = 보이는 적을 모두 처치하면 내려가는 계단이 열립니다.
goal-fight-unfound = 보이는 적을 모두 처치한 뒤 내려가는 계단을 찾으세요.
goal-hunted = 보이지 않는 곳에서 적이 쫓아오고 있습니다.
goal-stairs = 보이는 적이 없습니다. 계단은 다음 층으로 이어집니다.
goal-lord = 죄의 군주를 처치하면 승리합니다.
hero-key = 나는 { $tile }입니다.
arrow-key = 화살표만 있는 버튼은 한 칸 이동합니다.
reminder = 내 { $deal } 거래: { $clauses }
map-key = 지도: { $tiles }.
    .locked = { $tile } 잠긴 계단
    .wall = { $tile } 벽
    .remembered = { $tile } 시야 밖
    .unseen = { $tile } 미탐색
strikers-badged = 노란 느낌표가 붙은 적은 이번 턴에 공격할 수 있습니다.
strikers-named = { $tile } 표시는 이번 턴에 공격할 수 있는 적입니다: { $enemies }.
striker = { $enemy }({ $where })
marks = 내가 행동한 뒤, 예고된 칸 { $tile }에 { PARTICLE($blows, "이", "가") } 떨어집니다.
lord-health = 죄의 군주의 체력은 { $health }/{ $most }입니다.
lord-takes = 체력이 { $health } 이하가 되면 가장 많이 쓴 거래(지금은 { $deal })의 이득을 회수합니다.

## The forecast. A `doing` is the subject of a sentence, and a `deed` is always followed by a `cost`

doing-move = { $way }으로 이동
doing-attack = { $way }으로 공격
doing-wait = 대기
doing-stairs = 계단으로 이동
doing-it = 실행
doing-anything = 모든 행동
forecast = { $moves }하면 { $outcome }.
forecast-both = { $deed } { $cost }
deed-slays = { PARTICLE($enemies, "을", "를") } 처치하고
deed-wounds = 체력이 { $had }인 { $enemy }에게 피해를 { $amount } 주고
deed-lunges = 한 칸 나아가며 앞을 쳐서 { $deed }
spared =
    .charms = 예고된 칸에 서게 되지만, { PARTICLE($cause, "이", "가") } { PARTICLE($enemy, "을", "를") } 매혹해 그 공격을 없앱니다
    .slay = 예고된 칸에 서게 되지만, 예고한 { PARTICLE($enemy, "이", "가") } { $cause } 때문에 먼저 죽습니다
cost-none = 내 체력은 줄지 않습니다
cost-health = { $causes } 때문에 **내 체력을 { $amount }** 잃습니다
cost-sum = { $causes } 때문에 { $lost } 잃고 { PARTICLE($healers, "으로", "로") } { $healed } 회복해
cost-net = { cost-sum } 결국 **내 체력을 { $amount }** 잃습니다
cost-even = { cost-sum } 내 체력은 그대로입니다
cost-heals = { PARTICLE($causes, "으로", "로") } 내 체력을 { $amount } 회복합니다
cost-heals-deaths = 적이 모두 { $deaths }마리 죽어 { cost-heals }
cost-fatal = { $causes } 때문에 **죽습니다**
cost-reprieved = **치명상**을 입어 { PARTICLE($deal, "을", "를") } 써 버립니다
forecast-shrinks = 그동안 { PARTICLE($deal, "으로", "로") } 최대 체력을 { $amount } 잃습니다.
forecast-stops = { $reason ->
        [level] 레벨이 오르면서
        [slipped] 적이 시야에서 벗어나면서
        [limit] 한 번에 진행할 수 있는 턴을 다 써서
       *[other] 턴이 계획과 다르게 흘러서
    } 도중에 멈춥니다.
forecast-reach = **공격**은 제자리에서 떨어진 적을 치고, **이동**은 그 적에게 다가갑니다.
forecast-worst = 도중에 멈추면 체력을 { $amount }까지 잃을 수 있습니다.
forecast-walk = 가는 길에 { PARTICLE($deal, "으로", "로") } 체력을 잃을 수 있습니다.
forecast-rest = 그 밖의 행동으로는 체력을 잃지 않습니다.
forecast-unsure = 보이지 않는 것 때문에 { $moves }의 결과가 달라질 수 있습니다.
ban = { $deal } 때문에 { $moves }할 수 없습니다.
ban-stairs = 층을 다 탐색하기 전에는 계단을 이용

## Buttons

button-attack = 공격
button-wait = 대기
button-move = 이동
button-stairs = 내려가기
button-fatal = (사망)
button-costs = { $name }(체력 −{ $cost })
button-costs-more = { $name }(체력 −{ $cost }, 더 잃을 수도 있음)
button-may-cost = { $name }(체력을 잃을 수도 있음)
move-explore = 탐색
    .does = **탐색**은 적이 나타날 때까지 못 본 곳으로 걸어갑니다.
move-stairs = 계단
    .does = **계단**은 계단까지 걸어가 내려갑니다.
move-finish = 마무리
    .does = **마무리**는 제자리에서 여러 턴 동안 대신 싸웁니다.
move-trade = 난타
    .does = **난타**는 사거리 안의 가장 약한 적을 여러 턴 연달아 공격합니다.
    .against = **난타**는 { PARTICLE($enemy, "을", "를") } 처치하려고 여러 턴 연달아 공격합니다.
move-hold = 버티기
    .does = **버티기**는 적이 다가올 때까지 여러 턴 기다립니다.
verb-move = { $way }으로 이동
verb-attack = { $way }으로 공격

## Look

look = 살피기: 지도와 적 설명
look-title = { $depth }층, { $turn }턴 경과
look-picture = { $depth }층의 지도. 적 { $count }마리에 번호가 붙어 있습니다.
look-enemy = { $name }, { $health }, { $where }.
look-hurt = 체력 { $health }/{ $full }
look-unhurt = 체력 { $health }
intent-lands = 내가 행동한 뒤 { PARTICLE($blow, "이", "가") } 예고한 칸에 피해를 { $amount } 줍니다.
intent-strikes = { $amount ->
        [0] 이번 턴에 공격할 수 있습니다.
       *[other] 이번 턴에 최대 { $amount }의 피해를 줄 수 있습니다.
    }
intent-rests = 이번 턴에는 쉽니다.
intent-mired = 늪에 빠져 있습니다.
shell-guards = 껍데기가 나를 향합니다.
shell-faces = 껍데기가 { $way }을 향합니다.
vitals = 내 공격력은 { $attack }, 방어력은 { $defence }입니다. { $cost ->
        [none] 레벨은 최고인 { $level }입니다.
       *[other] 레벨은 { $level }, 다음 레벨까지의 경험치는 { $xp }/{ $cost }입니다.
    }

## Offers

welcome = { $floors }층까지 싸우며 내려가 죄의 군주를 처치하세요.
welcome-newcomer = 내가 움직여야 적도 움직이며, 각 행동의 대가는 화면에 미리 나옵니다.
prompt-floor = 나아가려면 이 층의 거래에 서명해야 합니다. 거래는 게임이 끝날 때까지 유효합니다.
prompt-level = 게임이 끝날 때까지 유효한 거래 하나에 서명하거나, 둘 다 거절하세요.
ahead = 아래층에서는 차례로 { PARTICLE($deals, "이", "가") } 강제됩니다.
read = 서명하면 달라지는 점 읽기
sign = { $deal } 서명
refuse = 모두 거절
refuse-note = 이번 레벨에서는 아무것도 얻지 못합니다.
deal-heading = { $deal }({ $sin }의 거래)
deal-clauses =
    이득: { $gain }
    대가: { $price }
contract-title = { $depth }층의 계약서
contract-note = 제출하면 서명됩니다. 게임이 끝날 때까지 유효하며, 다른 길은 없습니다.
offers-title = 레벨 { $level }: 두 가지 제안
offers-answer = 답변
signing = 서명하면:
signing-health = 체력이 { $from }에서 { PARTICLE($to, "이", "가") } 됩니다.
signing-maximum = 최대 체력이 { $from }에서 { PARTICLE($to, "이", "가") } 됩니다.
signing-attack = 지금 상태에서 공격력이 { $from }에서 { PARTICLE($to, "이", "가") } 됩니다.
signing-defence = 지금 상태에서 방어력이 { $from }에서 { PARTICLE($to, "이", "가") } 됩니다.
signing-next = 다음 턴: { $forecast }
signing-plain = { $held ->
        [0] 당장은 체력, 공격력, 방어력이 그대로입니다.
       *[other] 당장은 체력, 공격력, 방어력이 그대로이며, { $deals }도 유지됩니다.
    }
pair-kills = { PARTICLE($first, "으로", "로") } 죽은 적도 { $second }의 이득을 발동시킵니다.
pair-cleave = { PARTICLE($first, "으로", "로") } 늘어난 공격력은 { PARTICLE($second, "으로", "로") } 베는 모든 적에게도 적용됩니다.
pair-every-blow = { PARTICLE($first, "과", "와") } { PARTICLE($second, "을", "를") } 함께 가지면, 처치 여부와 상관없이 공격이 맞을 때마다 체력을 잃습니다.
pair-killing-blow = { PARTICLE($first, "으로", "로") } 얻은 추가 행동에는 { $second }의 추가 공격력이 붙습니다.
pair-first-blow = { PARTICLE($first, "과", "와") } { PARTICLE($second, "은", "는") } 둘 다 멀쩡한 적을 칠 때 발동합니다.
pair-still = { PARTICLE($first, "과", "와") } { PARTICLE($second, "은", "는") } 둘 다 움직이지 않은 턴 뒤에 이득을 줍니다.
pair-restless = { PARTICLE($first, "은", "는") } 가만히 있으면 이득을 주지만, 오래 머무르면 { PARTICLE($second, "으로", "로") } 체력을 잃습니다.
pair-held = { PARTICLE($second, "으로", "로") } 체력을 잃는 동안에도 { $first } 때문에 물러나지 못할 수 있습니다.
pair-no-retreat = { PARTICLE($second, "으로", "로") } 체력을 잃을 이동은 대부분 { PARTICLE($first, "이", "가") } 이미 금지합니다.
pair-armour = { PARTICLE($first, "으로", "로") } 얻는 방어력이 { PARTICLE($second, "으로", "로") } 잃는 방어력을 메웁니다.
pair-lunge = { $second }의 돌격에도 { $first }의 사거리가 적용됩니다.
pair-knockback = { PARTICLE($second, "으로", "로") } 곁에서 밀어낸 적은 { $first }의 사거리 안에 떨어집니다.

## The deals held

deals = 내 거래 보기
deals-title = 나의 거래
deals-count = { end-signed }. 모두 게임이 끝날 때까지 유효합니다.
deals-floor = { $heading }, { $depth }층에서 강제
deals-level = { $heading }, { $depth }층에서 선택
deals-foreclosed = { $heading }: 대가만 남음
deals-ahead = { $heading }, { $depth }층에서 예정

## The end

end-title-death = 🪦 빚을 갚을 시간입니다
end-title-victory = 👑 죄의 군주를 쓰러뜨렸습니다
end-title-playing = 🏳️ 발길을 돌렸습니다
end-left = { $floors }층 중 { $depth }층에서 포기했습니다.
end-won = 체력 { $health }/{ PARTICLE($most, "을", "를") } 남기고 죄의 군주를 꺾었습니다. 영혼은 자유입니다. 단, 약관은 별도.
end-killed = { $floors }층 중 { $depth }층에서 { $cause } 때문에 죽었습니다.
end-fell = { $floors }층 중 { $depth }층에서 죽었습니다.
end-undone = { $deal }의 대가가 없었다면 그 턴은 살아남았을 것입니다.
end-lord = 죄의 군주에게 남은 체력은 { $health }/{ $most }입니다.
end-totals = { $turns }턴 동안 { $kills }마리를 처치하고 레벨 { $level }에 도달했습니다.
end-signed = 서명한 거래 { $deals }건
end-floor = { $depth }층: { $deals }
ledger = **거래 장부**
ledger-deal = **{ $deal }**: { $entries }.
ledger-healed = 얻은 체력 { $amount }
ledger-grown = 얻은 최대 체력 { $amount }
ledger-dealt = 준 피해 { $amount }
ledger-prevented = 막은 피해 { $amount }
ledger-used = 발동 { $amount }회
ledger-bled = 잃은 체력 { $amount }
ledger-shrunk = 잃은 최대 체력 { $amount }
ledger-blunted = 주지 못한 피해 { $amount }
ledger-xp = 잃은 경험치 { $amount }
ledger-forbade = 행동을 금지한 턴 { $amount }회
ledger-nothing = 얻은 것도 잃은 것도 없음
ledger-enemies = 적에게 체력을 { $amount } 잃었습니다.
ledger-terrain = 지형에 체력을 { $amount } 잃었습니다.
ledger-stairs = 계단에서 체력을 { $amount } 얻었습니다.
card-ledger = 거래 { $deals }건의 결산: { $entries }.{ $end ->
        [undone] { " " }그 대가로 목숨까지 잃었습니다.
        [victory] { " " }그만한 값어치가 있었습니다.
        [death] { " " }그래도 모자랐습니다.
       *[other] { "" }
    }
fights = **체력을 가장 많이 잃은 전투 { $count }건**
fight = { $depth }층, { $turn }턴부터: 체력을 { $lost } 잃었고, 가장 큰 원인은 { $cause }입니다.
fight-replay = 전투 { $number } 다시 보기
chart-legend = 그래프는 턴별 체력(빨간 선)과 최대 체력(점선)입니다. 번호가 붙은 세로선은 층의 시작, { $signed } 표시는 거래 서명입니다.
chart-description = { turns } 동안의 체력 그래프. 체력 { $first }에서 시작해 { $depth }층에서 { PARTICLE($last, "으로", "로") } 끝납니다.

## Replays

replay-lost = 이 턴에 체력을 { $lost } 잃었습니다.
replay-lost-several = 이 턴들에서 체력을 { $lost } 잃었고, 첫 턴의 예상 손실은 체력 { $first }입니다.
replay-better = 예측대로라면 { $moves }했을 때 그 턴에 { $least ->
        [0] 체력을 잃지 않았을
       *[other] 체력을 { $least }만 잃었을
    } 것입니다.
replay-least = 예측대로라면 그 턴에 체력을 덜 잃는 다른 행동은 없었습니다.

## The book of deals

book = 거래의 책
book-count = 거래 { $all }종 가운데 { $signed }종에 서명했고, { $won }종으로 승리했습니다.
book-runs = { $deal }({ $runs }판)
book-won = 승리한 거래
book-signed = 서명했지만 아직 승리하지 못한 거래
book-died = 목숨을 앗아간 거래
book-unsigned = 서명한 적 없는 거래
book-next = 다음 추천: { $deal }

## Help

help-title = 죄의 거래: 플레이 방법
help =
    { $floors }층까지 싸우며 내려가 죄의 군주를 처치하세요. 강해질 길은 거래뿐이며, 거래마다 이득과 대가가 있습니다. 층마다 거래 하나가 강제됩니다. 적을 처치하면 경험치를 얻고, 레벨이 오를 때마다 거절할 수 있는 거래 둘을 제안받습니다.

    한 턴에 이동, 공격, 대기 중 하나를 합니다. 이어서 예고된 칸에 공격이 떨어지고, 적은 곁에 있으면 공격하고 아니면 다가옵니다. 운은 없습니다. 피해는 공격력에서 방어력을 뺀 값이며 최소 { $least }입니다.
help-halls = 층마다 고유한 지형과 정예가 있습니다. 죄의 군주는 약해질 때마다 가장 많이 쓴 거래의 이득을 회수합니다.
help-buttons-title = 죄의 거래: 버튼
help-buttons =
    - 화살표는 그 방향으로 이동하거나, 사거리 안의 적을 공격합니다.
    - **{ button-wait }**는 한 턴을 넘깁니다.
    - **{ button-move }**은 사거리 안에 떨어져 있는 적을 공격하지 않고 그쪽으로 다가갑니다.
    - **{ look }**은 큰 지도와 각 적, 내 능력치와 거래를 보여 줍니다.
    - { move-explore.does }
    - { move-stairs.does }
help-fight-moves =
    - { move-hold.does }
    - { move-finish.does } 피해가 예상되는 턴 앞에서 멈춥니다.
    - { move-trade.does } 잃는 체력은 버튼에 나옵니다.
help-forecast = 지도 위의 문장은 각 행동의 결과를 알려 줍니다. 언급되지 않은 행동은 체력을 잃지 않습니다. 빨간 버튼은 체력을, { button-fatal } 표시가 붙은 버튼은 목숨을 잃습니다. 보이지 않는 것 때문에 결과가 달라질 수 있으면 화면이 알려 줍니다.
help-legend-title = 죄의 거래: 화면 읽는 법
help-legend =
    { $hero } 나.
    { $wall } 벽.
    { $marked } 예고된 칸. 내가 행동한 뒤 여기 있는 쪽은 누구든 맞습니다.
    { $visible } 보이는 바닥.
    { $remembered } 지금은 보이지 않는 바닥. 적이 숨어 있을 수 있습니다.
    { $unseen } 아직 못 본 곳.
    { $stairs } 계단. 체력을 { $healing } 회복합니다.
    { $locked } 적이 보이는 동안 잠긴 계단.
help-badges = 초록 눈금이 3개인 적은 멀쩡하고, 1개인 적은 체력이 절반 이하입니다. { strikers-badged } 테두리가 있는 적은 지형 위에 있습니다.
help-striker = { $tile } 이번 턴에 공격할 수 있는 적.
help-beasts = 죄의 거래: 적
help-beast = 체력은 { $health }, 주는 피해는 { $damage }입니다.
help-elites = 죄의 거래: 죄악별 정예
help-terrain = 죄악별 지형(적에게도 적용)
