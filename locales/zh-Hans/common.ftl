name-row = 第 { $label } 行
name-column = 第 { $label } 列
name-short-column = 列 { $label }
name-rank = 第 { $label } 横线
name-file = { $label } 线
name-cell = 第 { $y } 行第 { $x } 列
name-square = { $square } 格
name-queen-on = { $square } 格的皇后
name-queen-in = { $level }的皇后

level = { $axis ->
    [columns] 列
   *[rows] 行
}
levels = { $axis ->
    [columns] 列
   *[rows] 行
}
entry = { $axis ->
    [columns] 行
   *[rows] 列
}
entries = { $axis ->
    [columns] 行
   *[rows] 列
}

board-label = { $n }×{ $n } 棋盘
board-unreadable = 无法读取棋盘：{ $cause }
board-clear = 清空棋盘
counted-from-one = 此处的行和列从左上角起、从 1 开始计数。
board-other-size = n 为 { $n }，但棋盘是 { $size }×{ $size }。请去掉 n。
legend-free = 可放
legend-attacked = 受攻击
legend-blocked = 禁用
legend-tried = 已试过
notation-vector = 列号，从 1 起
notation-vector-zero = 列号，从 0 起
notation-rows = 行号，从 1 起
notation-rows-zero = 行号，从 0 起
notation-grid = Q 和 . 的网格
notation-lab = 先写 N，再写 0 和 1
notation-strings = LeetCode 字符串
notation-pairs = (行, 列) 坐标
notation-algebraic = 国际象棋格名
code-title = 代码
pseudocode-title = 伪代码
at-speed-badge = 快速播放
at-speed = 步骤太快，来不及阅读。暂停后即可看到每一步的解释。
code-save = 保存

backtrack-title = 回溯
backtrack-purpose = 看搜索如何走进死路，再退回来。
play-title = 试玩
play-purpose = 放置皇后，看看其余的还能否放下。
solutions-title = 全部解
solutions-purpose = 查看每一个解及其旋转和翻转。
check-title = 检查
check-purpose = 找出你的棋盘或程序里的错误。
debug-title = 调试
debug-purpose = 运行你自己的求解器，找出出错的那一行。
cover-title = 覆盖
cover-purpose = 用最少的皇后控制所有格子。
repair-title = 修复
repair-purpose = 在有冲突的棋盘上移动皇后，直到互不攻击。
rearrange-title = 重排
rearrange-purpose = 以最小的代价滑动各色皇后，使它们互不攻击。
