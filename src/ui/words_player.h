/* What players read: WORD(name, English, Korean). words.h includes this. */
/* clang-format off */

WORD(SNAKE, "SNAKE", "스네이크")
WORD(GOAL, "Eat, grow, and don't crash", "먹고, 자라고, 부딪히지 마세요")
WORD(START, "Start", "시작하기")
WORD(TWO_PLAYERS, "2 players", "2인 대전")
WORD(SCORES, "Scores", "순위")
WORD(HOW_TO_PLAY, "How to play", "게임 방법")
WORD(SETTINGS, "Settings", "설정")
WORD(QUIT, "Quit", "끝내기")
WORD(BACK, "Back", "뒤로")
WORD(DONE, "Done", "완료")
WORD(ERASE, "Erase", "지우기")
WORD(PAGE, "{} / {}", "{} / {}")
WORD(BETWEEN, " · ", " · ")
WORD(ELLIPSIS, "…", "…")

WORD(RULES, "Rules", "규칙")
WORD(RULES_CLASSIC, "Classic", "클래식")
WORD(RULES_STEADY, "Steady", "고정 속도")
WORD(RULES_EASY, "Easy", "쉬움")
WORD(RULES_MAZE, "Maze", "미로")
WORD(WRAP, "Wrap", "벽 통과")
WORD(LANGUAGE, "Language", "언어")
WORD(THIS_LANGUAGE, "English", "한국어")
WORD(ON, "On", "켬")
WORD(OFF, "Off", "끔")

WORD(SCORE, "Score", "점수")
WORD(BEST, "Best", "최고점수")
WORD(LENGTH, "Length", "길이")
WORD(PAUSE, "Pause", "일시정지")
WORD(PAUSED, "Paused", "일시정지")
WORD(RESUME, "Resume", "계속하기")
WORD(RESTART, "Restart", "새로 시작")
WORD(TITLE, "Title", "처음으로")
WORD(PLAY_AGAIN, "Play again", "다시하기")
WORD(GAME_OVER, "Game over", "게임 오버")
WORD(YOU_WIN, "You win!", "이겼어요!")
WORD(YOU_HIT_WALL, "You hit the wall", "벽에 부딪혔어요")
WORD(YOU_HIT_SELF, "You ran into yourself", "몸에 부딪혔어요")
WORD(YOU_FILLED_BOARD, "You filled the board", "판을 가득 채웠어요")
WORD(NEW_BEST, "New best!", "최고점수 달성!")
WORD(PLACE, "No. {} in the top ten", "{}위에 올랐어요")

WORD(YOUR_INITIALS, "Your initials", "이니셜 입력")
WORD(OTHER_INITIALS, "Please choose other letters", "다른 글자를 골라 주세요")
WORD(TYPE_INITIALS, "Type three letters, then Enter", "세 글자를 입력하고 Enter를 눌러요")
WORD(STEER_INITIALS, "Up and down change the letter", "위아래로 글자를 바꿔요")
WORD(TAP_INITIALS, "Tap three letters", "세 글자를 골라 주세요")

WORD(TOP_TEN, "Top ten", "순위")
WORD(NO_SCORES, "No scores yet. Be the first!", "아직 기록이 없어요. 첫 기록을 세워 보세요!")
WORD(WITH_WALLS, "walls", "벽")
WORD(WITH_WRAP, "wrap", "벽 통과")
WORD(SCORE_IS, "Score {}", "점수 {}")
WORD(OF_LENGTH, "Length {}", "길이 {}")
WORD(IT_HIT_WALL, "hit the wall", "벽에 부딪혔어요")
WORD(IT_HIT_SELF, "ran into itself", "몸에 부딪혔어요")
WORD(IT_WON, "filled the board", "판을 채웠어요")
WORD(IT_WAS_LEFT, "left unfinished", "도중에 끝냈어요")

WORD(DEMO, "Demo", "데모")
WORD(FREE_PLAY, "Free play", "무료 플레이")
WORD(CREDITS, "Credits {}", "크레딧 {}")
WORD(COINS_TOWARD, "Coins {}/{}", "동전 {}/{}")
WORD(ONE_CREDIT, "1 credit", "1크레딧")
WORD(TWO_CREDITS, "2 credits", "2크레딧")
WORD(INSERT_COIN, "Insert coin", "동전을 넣어 주세요")
WORD(TAKES_NO_COINS, "Out of order", "지금은 이용할 수 없어요")
WORD(ONE_MORE_COIN, "Insert 1 more coin", "동전을 1개 더 넣어 주세요")
WORD(MORE_COINS, "Insert {} more coins", "동전을 {}개 더 넣어 주세요")
WORD(VOLUME_IS, "Volume {}", "음량 {}")

WORD(PLAYER, "Player {}", "플레이어 {}")
WORD(JOIN_BY_LEFT, "Press left to join", "왼쪽을 눌러 참가해요")
WORD(JOIN_BY_RIGHT, "Press right to join", "오른쪽을 눌러 참가해요")
WORD(READY, "Ready!", "준비됐어요!")
WORD(MATCH_GOAL, "First to win three rounds", "세 판을 먼저 이기면 승리해요")
WORD(PLAYER_WINS, "Player {} wins!", "플레이어 {} 승리!")
WORD(ROUND_GOES_TO, "Round to player {}", "플레이어 {} 득점")
WORD(DRAW, "A draw", "비겼어요")

WORD(NO_CONTROLS, "Plug in a keyboard, pad or touchscreen", "키보드나 패드, 터치스크린을 연결해 주세요")
WORD(CHOOSE_BY_KEYS, "Arrows to choose · Enter to play", "방향키로 고르고 Enter로 시작해요")
WORD(CHOOSE_BY_STICK, "Stick to choose · Button to play", "스틱으로 고르고 버튼으로 시작해요")
WORD(CHOOSE_BY_ENCODER, "Stick or arrows · Start or Enter to play", "스틱, 방향키로 골라 Start나 Enter를 눌러요")
WORD(CHOOSE_BY_OWN_KEYS, "Choose, then press the confirm key", "고른 뒤 확인 키를 눌러요")
WORD(CHOOSE_BY_REMOTE, "Arrows to choose · OK to play", "방향 버튼으로 고르고 확인을 눌러요")
WORD(CHOOSE_BY_TOUCH, "Tap Start to play", "시작하기를 터치해 주세요")
WORD(CHOOSE_BY_MOUSE, "Click Start to play", "시작하기를 클릭해 주세요")
WORD(PAUSE_BY_KEYS, "P pauses", "P: 일시정지")
WORD(PAUSE_BY_STICK, "Start pauses", "Start: 일시정지")
WORD(PAUSE_BY_ENCODER, "Start or P pauses", "Start, P: 일시정지")
WORD(PAUSE_BY_REMOTE, "Play pauses", "재생: 일시정지")
WORD(INVITE_BY_KEYS, "Press Enter", "Enter를 눌러 주세요")
WORD(INVITE_BY_STICK, "Press Start", "Start 버튼을 눌러 주세요")
WORD(INVITE_BY_ENCODER, "Press Start or Enter", "Start나 Enter를 눌러 주세요")
WORD(INVITE_BY_OWN_KEYS, "Press a button", "버튼을 눌러 주세요")
WORD(INVITE_BY_REMOTE, "Press OK", "확인을 눌러 주세요")
WORD(INVITE_BY_TOUCH, "Touch to play", "화면을 터치해 주세요")
WORD(INVITE_BY_MOUSE, "Click to play", "화면을 클릭해 주세요")

WORD(CONTROLS, "Controls", "조작")
WORD(KEYBOARD, "Keyboard", "키보드")
WORD(ENCODER, "Stick or keyboard", "스틱 또는 키보드")
WORD(PAD, "Pad", "패드")
WORD(REMOTE, "Remote", "리모컨")
WORD(TOUCH, "Touch", "터치")
WORD(MOUSE, "Mouse", "마우스")
WORD(HELP_KEYBOARD, "Arrows or W A S D steer.\nEnter chooses.\nP or Esc pauses.",
     "방향키나 W A S D로 움직여요.\nEnter로 골라요.\nP나 Esc로 멈춰요.")
WORD(HELP_ENCODER,
     "The stick or the arrows steer.\nA button or Enter chooses.\nStart or P pauses.",
     "스틱이나 방향키로 움직여요.\n버튼이나 Enter로 골라요.\nStart나 P로 멈춰요.")
WORD(HELP_OWN_KEYS, "Its keys have been changed.\nThe settings list them, under Controls.",
     "키가 바뀌어 있어요.\n설정의 조작 메뉴에서 볼 수 있어요.")
WORD(HELP_PAD, "The stick or the D-pad steers.\nAny button chooses.\nStart pauses.",
     "스틱이나 십자키로 움직여요.\n아무 버튼이나 눌러 골라요.\nStart로 멈춰요.")
WORD(HELP_REMOTE, "The arrows steer.\nOK chooses.\nPlay pauses.",
     "방향 버튼으로 움직여요.\n확인으로 골라요.\n재생 버튼으로 멈춰요.")
WORD(HELP_TOUCH, "Swipe anywhere to steer.\nTap to choose.",
     "화면 어디서나 밀어서 움직여요.\n터치해서 골라요.")
WORD(HELP_MOUSE, "Drag to steer.\nClick to choose.", "끌어서 움직여요.\n클릭해서 골라요.")

WORD(TIP_WAY_OUT, "Plan the way out", "나갈 길부터")
WORD(TIP_WAY_OUT_TEXT, "Food in a dead end is a trap. Before you eat, see how you will leave.",
     "막다른 곳의 먹이는 함정이에요. 먹기 전에 빠져나갈 길을 봐 두세요.")
WORD(TIP_EDGE, "Keep to the edge", "가장자리로")
WORD(TIP_EDGE_TEXT, "A body along the wall leaves the free space in one piece.",
     "벽을 따라 다니면 빈 공간이 둘로 갈라지지 않아요.")
WORD(TIP_TAIL, "Follow your tail", "꼬리 따라가기")
WORD(TIP_TAIL_TEXT, "The tail moves on as you arrive. In a tight spot, it is the way out.",
     "꼬리는 머리가 닿는 순간 비켜나요. 갇혔을 땐 꼬리를 따라가세요.")
WORD(TIP_CYCLE, "The safe cycle", "안전한 순환")
WORD(TIP_CYCLE_TEXT, "Sweep every cell and come back by a free lane. It is slow, but it never dies.",
     "모든 칸을 훑고 비워 둔 줄로 돌아오세요. 느리지만 절대 죽지 않아요.")
WORD(TIP_SHORTCUT, "Cut it short", "지름길")
WORD(TIP_SHORTCUT_TEXT, "While you are short, skip the empty parts of the cycle. Never pass your tail.",
     "몸이 짧을 땐 순환의 빈 구간을 건너뛰세요. 꼬리를 앞지르면 안 돼요.")
WORD(TIP_WRAP, "Wrap bites late", "벽 통과의 함정")
WORD(TIP_WRAP_TEXT, "With no wall to lean on, a long snake cuts up the board and meets itself "
     "across the edge.",
     "기댈 벽이 없어서, 몸이 길어지면 판이 갈라지고 반대편에서 자기 몸과 마주쳐요.")

WORD(TOO_SMALL, "The window is too small. Make it at least 80x23.",
     "창이 너무 작아요. 80x23 이상으로 키워 주세요.")

WORD(STORAGE_FINE, "Scores are being saved", "기록을 저장하고 있어요")
WORD(STORAGE_RECOVERED, "The saved file was damaged: its last good copy is in use",
     "저장 파일이 손상돼 이전 사본을 불러왔어요")
WORD(STORAGE_DAMAGED, "The saved file was damaged, and has been set aside",
     "저장 파일이 손상돼 따로 보관해 뒀어요")
WORD(STORAGE_FORGETS, "This disk forgets the scores at a restart", "다시 켜면 기록이 사라지는 디스크예요")
WORD(STORAGE_NEWER, "Not saving: the saved file is from a newer version",
     "저장 안 됨: 더 새로운 버전의 파일이에요")
WORD(STORAGE_IN_USE, "Not saving: another kmsnake is running", "저장 안 됨: 다른 kmsnake가 실행 중이에요")
WORD(STORAGE_UNREADABLE, "Not saving: the saved file cannot be read",
     "저장 안 됨: 저장 파일을 읽을 수 없어요")
WORD(STORAGE_READ_ONLY, "Not saving: the folder is read-only", "저장 안 됨: 읽기 전용 폴더예요")
WORD(STORAGE_FULL, "Not saving: the disk is full", "저장 안 됨: 디스크가 가득 찼어요")
WORD(STORAGE_FAILING, "Not saving: the disk reports errors", "저장 안 됨: 디스크에 오류가 있어요")
