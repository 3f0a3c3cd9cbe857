cover-key-n = N
cover-key-method = 视图
cover-key-method-model = 模型
cover-key-method-branch = 分支定界
cover-key-method-direct = 直接搜索
cover-key-method-try = 自己试试
cover-key-method-best = 最佳覆盖
cover-key-method-gallery = 全部最小覆盖
cover-key-method-figure = 并排比较
cover-key-attacking = 皇后可以互相攻击
cover-key-without = 略去的约束组
cover-key-queens = 皇后
cover-key-cover = 覆盖
cover-key-reveal = 显示我们的覆盖

cover-walkthrough-1 = 4 × 4 上的分支定界
cover-walkthrough-2 = 0/1 模型
cover-walkthrough-3 = 直接搜索：为什么两个不够
cover-walkthrough-4 = 10 × 10：六个可行，最少五个
cover-walkthrough-5 = 在 8 × 8 上自己试试
cover-walkthrough-6 = 4、6、8、10 并排比较
cover-walkthrough-7 = 6 × 6 的全部最小覆盖
cover-walkthrough-8 = 24 × 24：大到无法证明
cover-tour-model = 最少要几个互不攻击的皇后才能控制所有格子？格子上有皇后时，它的变量 u 为 1，否则为 0。
cover-tour-attacking = 如果允许皇后互相攻击，就只剩下覆盖约束，两个皇后就够了。
cover-tour-relaxation = 从这里起重新禁止攻击。即使允许取分数也要 1.5 个皇后，所以一个不够。
cover-tour-direct = 直接搜索尝试所有可能，证明两个互不攻击的皇后也不够。
cover-tour-six = 六个皇后能覆盖 10 × 10。这是可行的，但从下界看还可能更少。
cover-tour-five = 搜索继续，找到了五个皇后的覆盖。只有所有结点都关闭后，才能证明这是最小值。
cover-tour-try = 五个皇后也能覆盖 11 × 11，但只有两种摆法。你能找到一种吗？

cover-family-rows = 行
cover-family-columns = 列
cover-family-diagonals = 主对角线
cover-family-anti-diagonals = 副对角线
cover-family-covering = 覆盖
cover-attacks-allowed = 攻击：允许
cover-attacks-forbidden = 攻击：禁止
cover-attacks-partly = 攻击：部分允许
cover-forbid-attacks = 皇后不得互相攻击
cover-rules-usual = 任意两个皇后不得互相攻击。
cover-rules-attacking = 皇后可以互相攻击。
cover-rules-without = 已关闭的约束：{ $families }。
cover-save-lp = 保存 LP 文件
cover-save-pyomo = 保存 Pyomo 脚本
cover-start-badge = 开始
cover-start = 最少要几个皇后，才能占据或攻击到每个格子？
cover-start-invitation = 请按“播放”。
cover-proven-badge = 已证明
cover-footer-uncovered = ○ 未覆盖：{ $cells }
cover-cell-queen = { $cell }：有皇后。
cover-cell-uncovered = { $cell }：未覆盖。
cover-cell-guarded = { $cell }：受 { $queens } 个皇后控制。
cover-full-stop = { $label }。
cover-by-event = 事件
cover-by-node = 结点
cover-by-cover = 覆盖
cover-by-queen = 皇后
cover-by-round = 轮

cover-model-title = 最小化所有 u 之和
cover-model-hint = 有皇后时 u(i,j) 为 1，否则为 0
cover-model-label = 全部约束。每条约束显示它的格子或当前的和。
cover-model-footer = u 之和 = { $sum }
cover-legend-uncovered = 未覆盖
cover-tiles-off = { $family }：已关闭
cover-tiles-covering = { $family }：经过每个格子的线上至少有一个皇后
cover-tiles-at-most-one = { $family }：每条至多一个皇后
cover-constraints-title = 约束
cover-constraints-hold = ✓ 全部满足
cover-constraints-broken = ✕ 违反 { $count } 条
cover-constraints-invitation = 指向一个格子或小图，可查看其他约束。
cover-constraint-name = { $family ->
    [row] { $place } 所在的行
    [col] { $place } 所在的列
    [diag] { $place } 所在的主对角线
    [anti] { $place } 所在的副对角线
   *[cover] 覆盖 { $place }
}
cover-constraint-holds = { $name }：{ $inequality } 成立
cover-constraint-broken = { $name }：{ $inequality } 不成立
cover-constraint-holds-off = { $name }：{ $inequality } 成立，但该约束已关闭
cover-constraint-broken-off = { $name }：{ $inequality } 不成立，但该约束已关闭
cover-optimum-title = 最优解
cover-solve = 求解

cover-legend-guards = 数字：受控次数
cover-yours-title = 你的棋盘
cover-count-queens = 皇后
cover-count-uncovered = 未覆盖的格子
cover-count-once = 受控一次
cover-count-more = 受控多次
cover-count-attacks = 违规的攻击
cover-compare-title = 对照
cover-compare-label = 我们的覆盖：{ $places }
cover-attack-badge = 攻击
cover-attack = { $family ->
    [row] { $place } 和 { $other_place } 的皇后在同一行。
    [col] { $place } 和 { $other_place } 的皇后在同一列。
    [diag] { $place } 和 { $other_place } 的皇后在同一条主对角线上。
   *[anti] { $place } 和 { $other_place } 的皇后在同一条副对角线上。
}
cover-task-badge = 轮到你了
cover-task = 用尽量少的皇后控制所有格子。
cover-task-invitation = 选择格子来放置皇后。
cover-not-yet-badge = 还不行
cover-not-yet = 已放 { $queens } 个皇后，还有 { $cells } 个格子未覆盖。
cover-minimum-badge = 最少
cover-minimum = { $queens } 个皇后满足了所有约束，而且不能再少。
cover-works-badge = 可行
cover-works-above-minimum = { $queens } 个皇后满足了所有约束，但最小值是 { $best }。
cover-works-unproven = { $queens } 个皇后满足了所有约束。我们的最好结果是 { $best }，已证明的下界是 { $lower }。

cover-branch-code =
    求解(已固定):
      u = 松弛(已固定)
      若无解: 返回
      若 ⌈u 之和⌉ >= 最佳: 返回
      若每个 u 都是 0 或 1:
        最佳 = u 之和; 返回
      c = u 中分数值最大的格子
      求解(已固定, u[c] = 1)
      求解(已固定, u[c] = 0)
cover-branch-start = 格子上有皇后时 u 为 1，否则为 0。
cover-relax-badge = 松弛
cover-relax-root = 允许皇后取分数，得到松弛问题：最小的和是 { $bound }，完整的皇后不可能做得更好。
cover-relax-root-infeasible = 允许皇后取分数，得到松弛问题：无解。
cover-relax-fixed = 固定 { $variable } = { $value } 后重新求解：最小的和是 { $bound }，完整的皇后不可能做得更好。
cover-relax-fixed-infeasible = 固定 { $variable } = { $value } 后重新求解：无解。
cover-branch-badge = 分支
cover-branch = { $variable } = { $value } 是最大的分数。先试 1，再试 0。
cover-infeasible-badge = 不可行
cover-infeasible = 即使皇后可以取分数，也满足不了这些选择。关闭该结点。
cover-bound-badge = 定界
cover-bound = 界为 { $bound }，意味着至少要 { $least } 个，而我们已有 { $queens } 个皇后的覆盖。关闭该结点。
cover-integral-badge = 整数解
cover-integral-unproven = 没有分数：这是一个有 { $queens } 个皇后的解。它可行，但尚未证明最少：从界来看，{ $least } 个仍有可能。
cover-integral-least = 没有分数：这是一个有 { $queens } 个皇后的解。从界来看，不可能更少。
cover-branch-done = 所有结点都已关闭，所以不存在更小的覆盖。最少需要 { $queens } 个皇后。
cover-footer-objective = 最小化 u 之和
cover-footer-sum = 和 = { $sum }
cover-legend-forced = 必放
cover-legend-ruled-out = 已排除
cover-mark-infeasible = 不可行
cover-mark-better-cover = 更好的覆盖
cover-cell-value = { $cell }：u = { $value }。
cover-cell-fixed = { $cell }：u = { $value }，已固定。
cover-cell-unguarded = 没有皇后控制它。
cover-cell-constraint = 它的覆盖约束：{ $terms } = { $sum } ≥ 1。
cover-bounds-title = 定界树
cover-bounds-hint = 向下：u = 1，向右：u = 0
cover-bounds-label = 分支定界树
cover-bounds-empty = 这里会长出一棵树。每个结点求解一个松弛问题：问题不变，但皇后可以取分数。它的最小和是一个界，完整的皇后不可能低于它。
cover-bounds-none = 无
cover-closed-infeasible = 不可行
cover-closed-bound = 定界
cover-closed-integral = 整数解
cover-bounds-root = 根结点
cover-bounds-bound = 界为 { $bound }
cover-bounds-no-bound = 没有界
cover-bounds-closed = 已关闭：{ $reason }
cover-chart-title = 逼近最小值
cover-chart-label = 下界与最佳覆盖随已求解结点数的变化
cover-chart-empty = 最佳覆盖会下降，下界会上升，直到两者之间容不下更小的覆盖。
cover-chart-nodes = 结点
cover-chart-queens = 皇后
cover-chart-best = 最佳
cover-chart-lower-bound = 下界
cover-chart-one-node = 一个结点
cover-incumbent-title = 目前最佳
cover-incumbent-hint = 当前最优解：{ $queens } 个皇后
cover-incumbent-hint-none = 当前最优解：暂无
cover-incumbent-label = 目前最佳的覆盖：{ $queens } 个皇后
cover-incumbent-label-none = 目前最佳的覆盖：暂无
cover-counters-title = 到目前为止
cover-count-relaxations = 已解的松弛问题
cover-count-infeasible = 不可行（无解）
cover-count-bound = 定界（无法更优）
cover-count-integral = 整数解（无分数）

cover-direct-code =
    对 k = 1, 2, 3, ...:
      搜索(k)   # 失败则太少
    搜索(剩余):
      若已全部覆盖: 停止
      若 剩余 = 0: 返回
      c = 最难覆盖的未覆盖格子
      对每个能控制 c 的 q:
        放置 q; 搜索(剩余 - 1)
        拿起 q 并排除它
cover-direct-start = 搜索先试 k = 1 个皇后，再试 2 个，依此类推。
cover-raise-badge = 新一轮
cover-raise = { $queens } 个皇后够吗？从空棋盘开始。
cover-pick-badge = 选格
cover-pick = 必须有皇后控制{ $cell }。她有 { $count } 个位置可选，其他格子的选择都不比这少。
cover-place-badge = 放置
cover-place = 在{ $cell }放置皇后，还剩 { $cells } 个格子未覆盖。
cover-dead-end-badge = 死路
cover-dead-end-no-queen = 皇后已用完，还有 { $cells } 个格子未覆盖。
cover-dead-end-no-place = 能控制{ $cell }的位置都已受攻击或被排除。
cover-backtrack-badge = 回溯
cover-backtrack = { $cell }的皇后得不出覆盖。拿起她，并排除这个格子。
cover-refuted-badge = 太少
cover-refuted-tried = 试过 { $positions } 个局面，所有选择都失败了。
cover-refuted = 所以 { $queens } 个皇后无法覆盖棋盘。
cover-nothing-to-cover-badge = 已解决
cover-nothing-to-cover = 覆盖约束已关闭，所以没有格子需要皇后。
cover-found-badge = 覆盖
cover-found = { $queens } 个皇后控制了所有格子。
cover-direct-done-at-once = 最少需要 { $queens } 个皇后。
cover-direct-done = 最少需要 { $queens } 个皇后：皇后更少的各轮都失败了。
cover-legend-to-try = 待试
cover-mark-too-few = 太少
cover-mark-cover = 覆盖
cover-cell-target = 下一个皇后必须控制它。
cover-cell-candidate = 这里还有待试放皇后。
cover-tree-title = 搜索树
cover-tree-hint = 选择结点即可跳转
cover-tree-label = 本轮的搜索树
cover-tree-empty = 每一轮都会在这里长出一棵树，列出放置 k 个皇后的各种方法。
cover-tree-root = 起点
cover-tree-level = 第 { $number } 个
cover-node-root = 空棋盘
cover-node-queen = 皇后在{ $cell }
cover-node-cover = { $node }：得到覆盖
cover-node-dead-end = { $node }：死路
cover-node-on-path = { $node }：在当前路径上
cover-node-ahead = { $node }：尚未尝试
cover-node-failed = { $node }：{ $positions } 个局面中没有覆盖
cover-rounds-title = 轮次
cover-round-first = k = { $k }：最先尝试
cover-round-searching = k = { $k }：搜索中
cover-round-too-few = k = { $k }：太少
cover-round-cover = k = { $k }：得到覆盖
cover-round-positions = { $positions } 个局面

cover-result-title = 结果
cover-verdict-minimum = 最少：{ $queens } 个皇后
cover-verdict-unproven = 目前最佳：{ $queens } 个皇后。已证明的下界：{ $lower }
cover-proof-nothing-to-cover = 没有覆盖约束就不需要皇后，所以空棋盘最优。
cover-proof-empty = 空棋盘控制不了任何格子。
cover-proof-search = 穷举搜索表明，{ $queens } 个皇后无法覆盖棋盘。
cover-proof-rim = 少于 { $lower } 个是不够的。放 k 个皇后时，空行与空列交叉成一个网格，其外圈至少有 4(N − k) − 4 个格子。一个皇后的对角线至多经过其中 4 个，所以 k ≥ (N − 1)/2。
cover-search-again = 重新搜索
cover-search-stop = 停止
cover-search-smaller = 正在寻找更小的覆盖
cover-search-exhaustive = 正在尝试 { $queens } 个皇后的所有摆法
cover-caption = { $n } × { $n }：{ $queens } 个皇后
cover-caption-unproven = { $n } × { $n }：{ $queens } 个皇后，未证明最少
cover-result-proven = 最少需要 { $queens } 个皇后：这个解可行，且不存在更小的解。
cover-searching-badge = 搜索中
cover-unproven-badge = 未证明
cover-stopped-badge = 已停止
cover-result-bounds = 已找到的最佳覆盖有 { $queens } 个皇后，而至少需要 { $lower } 个。
cover-result-incomplete = 这类覆盖尚未全部列出。
cover-result-smaller-may-exist = 可能存在更小的覆盖。
cover-result-too-large = 棋盘太大，无法穷举搜索。
cover-gallery-title = 第 { $first } 至 { $last } 个覆盖，共 { $count } 个
cover-gallery-label = 最小覆盖
cover-gallery-previous = 上一页
cover-gallery-next = 下一页
cover-gallery-tile = 覆盖 { $number }：{ $places }
cover-gallery-badge = 图库
cover-gallery-count = 算上旋转和翻转，共有 { $count } 个最小覆盖，各有 { $queens } 个皇后。
cover-gallery-shown = 这是第 { $number } 个。
cover-gallery-beyond = 这是最后一个：链接要求的序号超出了范围。
cover-figure-title = 控制所有格子所需的最少皇后
cover-figure-label = 四种棋盘的最小覆盖
cover-figure-badge = 结果
cover-figure-tile = { $caption }，位于 { $places }。打开所有这样的覆盖。

cover-error-blocked = “覆盖”不支持禁用的格子。请把它们从棋盘上去掉。
cover-error-size = “覆盖”的 N 须在 1 到 { $limit } 之间，不能是 { $n }。
cover-error-size-gallery = 统计最小覆盖时 N 须在 1 到 { $limit } 之间，不能是 { $n }。
cover-error-size-branch = 分支定界的 N 须在 1 到 { $limit } 之间，不能是 { $n }。
cover-error-size-direct = 直接搜索的 N 须在 1 到 { $limit } 之间，不能是 { $n }。
cover-error-larger-view = “{ cover-key-method-best }”视图（method=best）最大支持 { $most }。
cover-error-family = without 只能列出 row、col、diag、anti 或 cover，不能是{ $given }。
cover-error-queens = queens 须是行号和列号，如 1,3/3,9，不能是{ $given }。
cover-error-off-board = 已略去棋盘之外的皇后，如 { $place }。
