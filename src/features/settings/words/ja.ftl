command-settings = 自分の言語と盤面の表示方法
    .language = 自分の盤面と、自分だけに届く返信の言語
    .boards = ボット専用のタイルか、読み上げに対応するユニコード絵文字か
boards-tiles = タイル
boards-unicode = ユニコード絵文字
settings =
    言語：**{ $language }**
    盤面：**{ $boards }**
    盤面は次にボタンを押したときに切り替わります。
