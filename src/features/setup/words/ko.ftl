command-setup = 서버의 일일 게시물, 언어, 공개 여부를 설정합니다. 옵션이 없으면 현재 설정을 보여 줍니다
    .channel = 일일 게시물을 올릴 채널
    .hour = 일일 게시물을 올릴 시각 (0~23)
    .timezone = 그 시각의 시간대 (생략하면 UTC)
    .private = 따로 정하지 않은 게임을 비공개로 할지 여부
    .language = 모두가 보는 메시지의 언어
    .off = 일일 게시물을 끕니다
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
setup-rest =
    게시물에 넣는 게임: { $games }
    새 게임: { $private ->
        [true] 따로 정하지 않으면 비공개
       *[false] 따로 정하지 않으면 공개
    }
    언어: { $language }
setup-clash = `off`는 게시물을 끄고 `channel`과 `hour`는 켭니다. 한쪽만 지정하세요.
setup-zone = 알 수 없는 시간대입니다. 목록에서 `Asia/Seoul` 같은 것을 고르거나 `UTC+9`처럼 적어 주세요.
setup-no-game = 게시물에는 게임이 하나 이상 필요합니다. 끄려면 `off:true`를 쓰세요.
setup-missing =
    { $channel } 채널에 { $permissions } 권한이 없어 올릴 수 없습니다. 바뀐 것은 없습니다.
    채널 편집 › 권한에서 허용해 주세요. 권한 없이 초대했다면 이 링크로 권한을 줄 수 있으며, 게임은 모두 유지됩니다: { $link }
