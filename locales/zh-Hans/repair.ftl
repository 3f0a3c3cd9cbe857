repair-key-n = N
repair-key-method = 方法
repair-key-method-hill = 爬山法
repair-key-method-repair = 最小冲突
repair-key-method-anneal = 模拟退火
repair-key-numbers = 显示每格的攻击者数
repair-key-pairs = 显示每种移动后的冲突对数
repair-key-row = 行
repair-key-col = 列
repair-key-span = 视野宽度（格）
repair-another-start = 换个起点
repair-other-draws = 换组随机数
repair-by-event = 事件
repair-by-move = 移动
repair-by-start = 起点

repair-walkthrough-min-conflicts = 用最小冲突解八皇后
repair-walkthrough-plateau = 在高原上徘徊
repair-walkthrough-stuck = 爬山法陷入停滞
repair-walkthrough-annealing = 退火逐渐冷却
repair-walkthrough-two-hundred = 两百个皇后
repair-walkthrough-million = 一百万个皇后
repair-walkthrough-classic = 有 17 对冲突的经典棋盘
repair-tour-start = 先在每行放一个皇后。每个数字表示其他行有几个皇后攻击该格。
repair-tour-hill-climbing = 爬山法总是选最好的移动。这里任何移动都无济于事，只能重新开始。
repair-tour-min-conflicts = 最小冲突法只看一个受攻击的皇后所在的行。它也接受不好不坏的移动，比如这一次。
repair-tour-hot = 温度高时，退火连让局面变差的移动也会接受。
repair-tour-cool = 随着温度降低，它会拒绝这些移动，渐渐稳定下来。
repair-tour-scale = 修复法能应对大规模问题。回溯法处理三十行就很吃力，而这里有一百万行。
repair-tour-guess = 对于 20 个皇后，哪种方法移动次数最少？先猜一猜，再把三种都试一遍。

repair-conflict-count = { $conflicts } 个冲突
repair-legend-attackers = 数字：攻击者数
repair-legend-pairs-left = 数字：剩余对数
repair-legend-when-enlarged = 数字：放大后显示
repair-legend-best = 方框：最佳
repair-legend-darker-attackers = 越深：攻击者越多
repair-legend-darker-queens = 越深：皇后越多
repair-cell-queen = { $cell }：皇后，有 { $attackers } 个攻击者。
repair-cell-best-move = { $cell }：最佳移动之一，之后剩 { $pairs } 对冲突。
repair-cell-pairs = { $cell }：移到这里后剩 { $pairs } 对冲突。
repair-cell-attackers = { $cell }：其他{ levels }有 { $attackers } 个攻击者。移到这里{ $effect ->
    [fewer] 会减少 { $conflicts } 个冲突
    [more] 会增加 { $conflicts } 个冲突
   *[same] 不改变冲突数
}。
repair-off-her-row = 每行始终只有一个皇后，所以皇后只能左右移动。
repair-off-her-column = 每列始终只有一个皇后，所以皇后只能上下移动。

repair-conflicts = 冲突
repair-conflicts-chart = 每一步的冲突数
repair-temperature = 温度
repair-temperature-chart = 每一步的温度
repair-chart-hint = 选择一步即可跳转
repair-chart-pairs = 互相攻击的皇后对数
repair-chart-step = 步
repair-chart-restart = 重启
repair-chart-go-to = 跳到第 { $step } 步
repair-mark-stuck = 停滞
repair-mark-solution = 解
repair-counters-title = 到目前为止
repair-counter-moves = 移动次数
repair-counter-worse = 接受的变差移动
repair-counter-refused = 拒绝次数
repair-counter-fewest = 最少冲突数
repair-counter-restarts = 重启次数

repair-weighing-title = 攻击者
repair-weighing-hint = { entry } + 主对角线 + 副对角线
repair-weighing-from = 从
repair-weighing-from-cell = 从 { $short_cell }
repair-weighing-to = 到
repair-weighing-to-cell = 到 { $short_cell }
repair-weighing-change = 冲突数变化 Δ
repair-best-none = 没有皇后互相攻击，无需移动。
repair-best-counted = 最佳移动后剩 { $pairs } 对冲突，共有 { $ways } 种移法。
repair-best-listed = 最佳移动后剩 { $pairs } 对冲突，共有 { $ways } 种移法：{ $short_cells }。
repair-too-large-for-pairs = N 不超过 { $most } 时才显示每种移动后的冲突对数。

repair-code-scatter = 每{ level }随机放一个皇后
repair-code-own-start = 从你的棋盘开始
repair-code-while = 当存在冲突时：
repair-code-survey = 评估所有可能的移动
repair-code-if-no-gain = 若都不能减少冲突：
repair-code-if-impatient = 若耐心耗尽：
repair-code-if-cold = 若 T 接近 0：
repair-code-restart = 重新开始
repair-code-restart-at-random = 随机重新开始
repair-code-best-move = 否则执行一个最佳移动
repair-code-choose = q = 随机一个受攻击的皇后
repair-code-consider = 统计其所在{ level }各格的攻击者
repair-code-move-to-fewest = 把 q 移到攻击者最少的格子
repair-code-cool = 稍微降低 T
repair-code-propose = c = 其所在{ level }的随机一格
repair-code-change = Δ = 攻击者(c) − 攻击者(q)
repair-code-if-accepted = 若 Δ ≤ 0 或随机数 < e^(−Δ/T)：
repair-code-accept = 把 q 移到 c
repair-code-return = 返回棋盘
repair-idea-hill = 它只做改进，所以会停在遇到的第一个低谷。
repair-idea-min-conflicts = 并列时随机选择，所以在爬山法会停下的地方，它还能继续游走。
repair-idea-annealing = 高温让它能爬出低谷。

repair-badge-start = 开始
repair-badge-survey = 评估
repair-badge-choose = 选择
repair-badge-consider = 考察
repair-badge-move = 移动
repair-badge-stay = 不动
repair-badge-propose = 提议
repair-badge-accept = 接受
repair-badge-refuse = 拒绝
repair-badge-stuck = 停滞
repair-badge-restart = 重启
repair-badge-searching = 搜索中
repair-badge-solution = 找到解
repair-badge-done = 完成
repair-badge-gave-up = 放弃
repair-badge-no-solution = 无解
repair-start-random = 每{ level }的皇后随机放在某一{ entry }，共有 { $conflicts } 个冲突，即互相攻击的皇后对。
repair-start-own = 你的棋盘有 { $conflicts } 个冲突。
repair-start-pairs = 棋盘上有 { $pairs } 对冲突。每个数字是移到该格后剩下的对数，最少为 { $best }。
repair-invite-play = 请按“播放”。
repair-invite-move-or-play = 可以移动皇后，或按“播放”。
repair-survey-gain = 全部 { $moves } 种移动中，最好的能减少 { $conflicts } 个冲突：见{ $boxed ->
    [yes] 框出
   *[no] 圈出
}的 { $ties } 个格子。
repair-survey-no-gain = 没有哪个格子的攻击者比同{ level }的皇后更少。
repair-choose = 从 { $among } 个受攻击的皇后中随机选中了{ $queen }。
repair-consider-best = { $level }最好的格子已圈出：它有 { $attackers } 个攻击者。
repair-consider-tie = { $level }圈出的 { $ties } 个格子都有 { $attackers } 个攻击者，因此随机选一个。
repair-consider-best-pairs = { $level }最好的格子已圈出：移到那里后剩 { $pairs } 对冲突。
repair-consider-tie-pairs = 移到{ $level }圈出的 { $ties } 个格子都会剩 { $pairs } 对冲突，因此随机选一个。
repair-move = { $queen }移到{ $to_level }，{ $effect ->
    [fewer] 减少了 { $conflicts } 个冲突
    [more] 增加了 { $conflicts } 个冲突
   *[same] 冲突数不变
}。
repair-propose = { $queen }可以移到{ $to_level }，这样{ $effect ->
    [fewer] 会减少 { $conflicts } 个冲突
    [more] 会增加 { $conflicts } 个冲突
   *[same] 冲突数不变
}。
repair-stay = { $queen }不动：所在{ level }没有攻击者更少的格子。
repair-accept-no-worse = Δ = { $change }：不变差的移动总会被接受。
repair-gamble = 温度为 { $temperature } 时，Δ = { $change } 的接受概率{ $tiny ->
    [yes] 不到 { $chance }
   *[no] 为 { $chance }
}，而随机数 { $roll } { $accepted ->
    [yes] 小于该概率
   *[no] 不小于该概率
}。
repair-stuck-hill = 任何一次移动都无法让冲突少于 { $conflicts } 个：这是局部极小值。
repair-stuck-min-conflicts = 经过 { $turns } 轮仍有 { $conflicts } 个冲突，因此放弃这个起点。
repair-stuck-annealing = 棋盘已冻结，还剩 { $conflicts } 个冲突：温度太低，爬不出低谷。
repair-restart = 重新随机摆放皇后，作为第 { $start } 个起点，有 { $conflicts } 个冲突。
repair-best-so-far = 目前最好的棋盘有 { $conflicts } 个冲突。
repair-solution = 没有皇后受到攻击，所以这是一个解。
repair-done = 从第 { $start } 个起点找到了解，不用搜索树，也不用撤销。
repair-gave-up = { $starts } 个起点全都陷入停滞。解是存在的：试试最小冲突法。
repair-no-solution = { $n }×{ $n } 无解。回溯法能证明这一点，局部搜索却会永远试下去。

repair-own-open = 从自己的棋盘开始
repair-own-title = 你的起点
repair-own-close = 随机起点
repair-own-placeholder-rows =
    输入每行皇后的列号，如
    5 6 7 4 5 6 7 6，或粘贴网格，
    或在棋盘上选择格子。
repair-own-placeholder-columns =
    输入每列皇后的行号，如
    5 6 7 4 5 6 7 6，或粘贴网格，
    或在棋盘上选择格子。
repair-unfit-title = 问题所在
repair-unfit-heading = 还没有起点
repair-unfit-badge = 没有起点
repair-unfit-no-board = 没有可显示的棋盘
repair-unfit-size = 自定的起点最多 { $most } 行，而这个有 { $n } 行。用于更大棋盘的方法会自行构造起点。
repair-unfit-blocked = { $cell }已禁用，而这些方法要求所有格子都可用。
repair-unfit-level = { $level }有 { $queens } 个皇后，但起点要求每{ level }恰好一个。
repair-unfit-invite-rows = 选择一个格子，放上该行唯一的皇后。
repair-unfit-invite-columns = 选择一个格子，放上该列唯一的皇后。
repair-unfit-other-axis = 这个棋盘每{ level }各有一个皇后。
repair-unfit-change-axis = 在{ levels }内移动皇后
repair-unfit-cell-queen = { $cell }：皇后。
repair-unfit-cell-blocked = { $cell }：禁用。
repair-unfit-cell-empty = { $cell }：空。

repair-plot-label = { $n } 个皇后的分布图
repair-plot-all = { $n } 个皇后
repair-plot-in-sight = 可见 { $queens } 个，共 { $n } 个
repair-large-placing = 正在放置 { $n } 个皇后。
repair-large-verifying-badge = 验证中
repair-large-verifying = 正在检查每一{ entry }和每条对角线。
repair-large-verified-badge = 已验证
repair-large-verified = 共 { $n } 个皇后，经独立检查，没有两个在同一{ entry }或同一对角线上。
repair-large-failed-badge = 失败
repair-large-failed = 结果未通过检查。请换个起点。
repair-result-title = 结果
repair-result-placing = 正在放置皇后
repair-result-verified = ✓ 已验证
repair-result-failed = ✕ 未通过验证
repair-result-drawn = 由抽取确定
repair-result-traded = 由交换确定
repair-result-time = 用时（含检查）
repair-result-seconds = { $seconds } 秒
repair-result-download = 下载解
repair-find-title = 查找皇后
repair-find-marked = 圆环标出了{ $cell }的皇后。
repair-find-not-yet = 还没有可供查找的解。
repair-find-off-board = 棋盘只有 { $n }×{ $n }。
repair-find-span = 在其周围显示的{ levels }数：
repair-unsolvable = 无法修复这个棋盘。

repair-large-code-title = Sosič 和 Gu 的方法
repair-large-code-entries = { entries } = 1, 2, …, N
repair-large-code-for-draws = 重复 { $factor } × N 次：
repair-large-code-draw = 随机抽取一个未用的{ entry }
repair-large-code-if-free = 若其对角线未被占用：
repair-large-code-settle = 把下一{ level }的皇后放在那里
repair-large-code-for-rest = 对剩下的每一{ level }：
repair-large-code-trade = 与随机一{ level }交换{ entries }号
repair-large-code-until = 直到两者都不受攻击
repair-large-code-verify = 重新检查每条线
repair-large-code-note = 超过 { $most } { levels }时，各方法都改用此法。无论棋盘多大，随机抽取后都只剩几十{ levels }需要修复。
