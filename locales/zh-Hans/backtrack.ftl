backtrack-key-n = N
backtrack-key-find = 求解范围
backtrack-key-find-first = 找第一个解
backtrack-key-find-all = 找全部解
backtrack-key-order = 格子的顺序
backtrack-key-order-left = 从头到尾
backtrack-key-order-middle = 从中间开始
backtrack-key-order-random = 随机
backtrack-key-order-sweep = 黑板式扫描
backtrack-key-order-lcv = 最少约束值
backtrack-key-prune = 剪枝
backtrack-key-prune-none = 不剪枝
backtrack-key-prune-columns = 仅限排列
backtrack-key-prune-attacks = 受攻击的格子
backtrack-key-prune-forward = 前向检验
backtrack-key-prune-fewest = 最少剩余值
backtrack-key-prune-arc = 弧相容
backtrack-key-ahead = 树中未搜索的部分
backtrack-key-ahead-ghosted = 淡显
backtrack-key-ahead-hidden = 隐藏
backtrack-key-unfold = 安全性检查
backtrack-key-mode = 模式
backtrack-key-mode-watch = 观看
backtrack-key-mode-predict = 预测
backtrack-key-mode-practice = 练习
backtrack-key-mode-race = 竞速
backtrack-key-mode-estimate = 估计
backtrack-key-race = 策略
backtrack-key-view = 棋盘旁显示
backtrack-key-view-tree = 递归树
backtrack-key-view-formulation = 形式化描述
backtrack-key-view-bits = 位掩码
backtrack-key-view-domains = 值域
backtrack-key-tree = 树的样式
backtrack-key-tree-auto = 自动
backtrack-key-tree-boards = 棋盘
backtrack-key-tree-numbered = 编号
backtrack-key-tree-path = 当前路径
backtrack-key-tree-map = 全景图
backtrack-key-numbering = 结点编号
backtrack-key-numbering-generated = 按生成顺序，标 ×
backtrack-key-numbering-permutation = 按排列树，标 B
backtrack-key-over = 在全景图上对比
backtrack-key-over-off = 不对比
backtrack-key-branch = 分支
backtrack-textbook = 与教材一致
backtrack-textbook-none = 无：按行，从 1 起
backtrack-textbook-levitin = Levitin：结点编号，标 ×
backtrack-textbook-horowitz = Horowitz 与 Sahni：排列树，标 B
backtrack-textbook-geeksforgeeks = GeeksforGeeks：按列，从 0 起
backtrack-textbook-or-tools = OR-Tools：按列，从 0 起
backtrack-textbook-sicp = SICP：按列，从 1 起
backtrack-error-too-large = 棋盘太大：回溯法只接受 1×1 到 { $most }×{ $most } 的棋盘，不接受 { $n }×{ $n }。
backtrack-error-no-such-branch = branch 为{ $given }，但这次运行不会放置这些皇后。
backtrack-error-no-such-strategy = race 没有{ $given }这种策略。请使用 { $known }。
backtrack-error-strategy-count = race 必须列出 2 到 4 种策略，而不是 { $count } 种。

backtrack-walkthrough-three = 为什么 3×3 无解
backtrack-walkthrough-four = 4×4：找到第一个解
backtrack-walkthrough-whole-tree = 4×4 的整棵树
backtrack-walkthrough-eight = 八皇后
backtrack-walkthrough-twenty = 二十皇后
backtrack-walkthrough-blackboard = 黑板上的八皇后
backtrack-walkthrough-map = 一图看完 8×8
backtrack-walkthrough-estimate = 这棵树有多大？
backtrack-walkthrough-numbered = 教材里的编号树
backtrack-walkthrough-predict = 预测每一步
backtrack-walkthrough-practice = 动手练习搜索
backtrack-walkthrough-formulation = 教材中的形式化描述
backtrack-walkthrough-bits = 三个位掩码
backtrack-walkthrough-race = 四种策略竞速
backtrack-walkthrough-forward-saves = 前向检验省了多少
backtrack-walkthrough-pruning-saves = 剪枝省了多少
backtrack-walkthrough-constraint-race = 约束方法竞速
backtrack-tour-one-in-each-row = 两个皇后不能同行，所以搜索从上往下，每行放一个。
backtrack-tour-reject = 受皇后攻击的格子立即被排除，它下面的分支根本不会生成。
backtrack-tour-dead-end = 现在第 3 行全部受到攻击。后面无论怎么选都无法补救：这是一条死路。
backtrack-tour-backtrack = 于是搜索回溯：拿起最后放的皇后，试它的下一个格子。
backtrack-tour-first-queen-moves = 从角上出发的各种放法都失败了，所以连第一个皇后也得移动。
backtrack-tour-solution = 从第二列出发，每行恰好有一个可放的格子，棋盘就这样放满了。
backtrack-tour-whole-tree = 检查过的 61 个结点中，整棵树保留了 17 个。它的两个解互为镜像。
backtrack-tour-your-turn = 轮到你了：3×3 有几条死路？先想好，再播放。

backtrack-edit-in-play = 在“试玩”中编辑
backtrack-skip-subtree = 跳过子树
backtrack-by-cell = 格子
backtrack-by-placement = 放置
backtrack-by-dead-end = 死路
backtrack-by-solution = 解
backtrack-by-queen = 皇后
backtrack-by-probe = 探测
backtrack-by-tick = 节拍
backtrack-by-finish = 到达终点
backtrack-mark-dead-ends = 死路
backtrack-mark-failed-boards = 失败的棋盘
backtrack-mark-solutions = 解
backtrack-mark-finishes = 到达终点
backtrack-mark-last-finish = 最后到达
backtrack-legend-rejected = 已排除
backtrack-legend-removed = 已删除
backtrack-legend-cost = 代价
backtrack-counters-title = 到目前为止
backtrack-counter-placed = 放置皇后
backtrack-counter-rejected = 排除格子
backtrack-counter-checked = 检查结点
backtrack-counter-dead-ends = 死路
backtrack-counter-failed-boards = 失败的棋盘
backtrack-counter-backtracks = 回溯
backtrack-counter-solutions = 解
backtrack-counter-removed = 删除格子

backtrack-nodes = { $nodes } 个结点
backtrack-steps = { $steps } 步
backtrack-probes = { $probes } 次探测
backtrack-placements = { $placements } 次放置
backtrack-solutions = { $solutions } 个解
backtrack-cost = { $cost } 个格子

backtrack-badge-start = 开始
backtrack-badge-place = 放置
backtrack-badge-reject = 排除
backtrack-badge-remove = 删除
backtrack-badge-dead-end = 死路
backtrack-badge-backtrack = 回溯
backtrack-badge-clash = 冲突
backtrack-badge-solution = 找到解
backtrack-badge-no-solution = 无解
backtrack-badge-done = 完成
backtrack-badge-searching = 搜索中

backtrack-start = { $n ->
    [1] 要在只有一个格子的棋盘上放一个皇后。
   *[other] 放置 { $n } 个皇后，使任意两个都不在同一行、同一列或同一对角线上。
}
backtrack-start-pinned = 已固定 { $pinned } 个皇后，搜索将填满其余各{ levels }。
backtrack-start-invitation = 按“播放”观看搜索。
backtrack-at-speed = { $settled ->
    [0] 所有皇后都在移动
    [1] 第一个皇后保持不动
   *[other] 前 { $settled } 个皇后保持不动
}；{ $solutions ->
    [0] 格子颜色越深，试得越频繁。
   *[other] 格子颜色越深，试得越频繁。目前已找到 { backtrack-solutions }。
}
backtrack-place-safe = { $cell }不受攻击，所以在这里放一个皇后。
backtrack-place-forward = { $cell }可放，所以在这里放一个皇后，再检查后面各{ levels }是否还有位置。
backtrack-place-arc = { $cell }仍在值域中，所以在这里放一个皇后，再修正其他值域。
backtrack-place-untested = 棋盘放满之前不做任何检查，所以直接在{ $cell }放一个皇后。
backtrack-place-unused = { $cell }所在的{ entry }还没用过，所以在这里放一个皇后；对角线留到以后检查。
backtrack-place-fewest = 没有哪一行或哪一列的可放格子比{ $level }更少，所以在{ $cell }放一个皇后：{ backtrack-pick }。
backtrack-place-ordered = 在{ $cell }放一个皇后：{ backtrack-pick }。
backtrack-pick = 在{ backtrack-pick-among }中，{ $pick ->
    [top] 它最靠上
    [left] 它最靠左
    [shuffled] 它在打乱后的顺序里排第一
    [cheapest] 它让其他各{ levels }损失最少，只损失 { backtrack-cost }
    [onward] 它是上一个皇后往{ backtrack-pick-onward }最近的一个
    [wrapped] 它最靠边（往{ backtrack-pick-onward }已经没有了）
    [broken] 它最靠边（皇后已不再往{ backtrack-pick-onward }排成阶梯）
    [edge] 它最靠边
   *[centre] 它最靠近中间
}
backtrack-pick-among = { $among ->
    [untried] 还没试过的格子
    [unused] 所在{ entry }未被占用且还没试过的格子
    [untried-free] 还没试过的可放格子
   *[free] 可放的格子
}
backtrack-pick-onward = { $axis ->
    [columns] 下
   *[rows] 右
}
backtrack-remove = { $cell }在{ $level }中没有支持：{ $count ->
    [1] 那里只剩 { $others }，而它正好攻击这一格。
   *[other] 那里只剩 { $others }，而它攻击所有这些格子。
}
backtrack-attacked = { $line ->
    [row] 受到{ $queen }的同行攻击
    [column] 受到{ $queen }的同列攻击
    [anti-diagonal] 受到{ $queen }沿副对角线的攻击
   *[diagonal] 受到{ $queen }沿主对角线的攻击
}
backtrack-reject-attacked = { $cell }{ backtrack-attacked }。
backtrack-reject-blocked = { $cell }已禁用，不能放皇后。
backtrack-reject-used = 跳过{ $cell }，因为{ $queen }已经占用了这一{ entry }。
backtrack-reject-removed = { $cell }不受攻击，但放下{ $queen }之后，它已从值域中删除。
backtrack-dead-end = { backtrack-dead-end-cause }，所以要退回去移动{ $queen }。
backtrack-dead-end-at-start = { backtrack-dead-end-cause }，所以无路可走。
backtrack-dead-end-cause = { $ahead ->
    [yes] 向前检验发现，{ $level }的每个格子
   *[no] { $level }的每个格子
}{ $cause ->
    [ruled-out] 都已被排除
    [blocked] 都受到攻击或已禁用
   *[attacked] 都受到攻击
}
backtrack-queen-on = { $cell }的皇后
backtrack-lift-after-solution = 这个解已经记下，所以拿起{ $queen }，继续找下一个。
backtrack-lift-after-clash = 这个棋盘没有通过检查，所以拿起{ $queen }。
backtrack-lift-after-dead-end = { $queen }导致了死路，所以把它拿起。
backtrack-lift-after-subtree = { $queen }之后的所有放法都已试过，所以把它拿起。
backtrack-clash-pinned = 固定的皇后 { backtrack-clash-pair }，所以这个棋盘无法补全。
backtrack-clash-full = 棋盘已放满，终于可以检查了，但没有通过：{ backtrack-clash-pair }。
backtrack-clash-pair = { $line ->
    [row] { $first } 和 { $second } 在同一行
    [column] { $first } 和 { $second } 在同一列
    [anti-diagonal] { $first } 和 { $second } 在同一条副对角线上
   *[diagonal] { $first } 和 { $second } 在同一条主对角线上
}
backtrack-solution-alone = 唯一的一{ level }已有皇后，也没有谁能攻击它：这就是一个解。
backtrack-solution-listed = 每{ level }都有一个皇后，且互不攻击，所以 { $vector } 是第 { $number } 个解。
backtrack-solution-unlisted = 每{ level }都有一个皇后，且互不攻击，所以这是第 { $number } 个解。
backtrack-end-all-clash = { $empty ->
    [yes] 检查过的每个棋盘都有冲突，所以 { $n }×{ $n } 无解。
   *[no] 检查过的每个棋盘都有冲突，所以这个棋盘无法补全。
}
backtrack-end-all-dead = { $empty ->
    [yes] 每个分支都是死路，所以 { $n }×{ $n } 无解。
   *[no] 每个分支都是死路，所以这个棋盘无法补全。
}
backtrack-end-first-listed = { $empty ->
    [yes] 经过 { backtrack-end-work }，搜索停在第一个解：{ $vector }。
   *[no] 经过 { backtrack-end-work }，搜索停在第一种补全方法：{ $vector }。
}
backtrack-end-first-unlisted = { $empty ->
    [yes] 经过 { backtrack-end-work }，搜索停在第一个解。
   *[no] 经过 { backtrack-end-work }，搜索停在第一种补全方法。
}
backtrack-end-work = { backtrack-placements }和 { $backtracks } 次回溯
backtrack-end-counted = { $empty ->
    [yes] 所有分支都已搜索完，所以 { $n }×{ $n } 恰有 { backtrack-solutions }。
   *[no] 所有分支都已搜索完，所以这个棋盘恰有 { $solutions } 种补全方法。
}

backtrack-cell = { $cell }：{ $facts }。
backtrack-cell-queen = 有皇后
backtrack-cell-pinned = 有固定的皇后
backtrack-cell-blocked = 禁用
backtrack-cell-empty = 空
backtrack-cell-free = 可放
backtrack-cell-free-at-cost = 可放，代价是其他值域损失 { backtrack-cost }
backtrack-cell-removed = 已从值域中删除
backtrack-cell-safe-but-removed = 不受攻击，但已从值域中删除

backtrack-code-place = place
backtrack-code-level = { $axis ->
    [columns] col
   *[rows] row
}
backtrack-code-entry = { $axis ->
    [columns] row
   *[rows] col
}
backtrack-code-define-attacked = 受攻击(格子)：
backtrack-code-define-used = 被占用(格子)：
backtrack-code-blocked = 若它已禁用：是
backtrack-code-each-earlier-queen = 对之前的每个皇后：
backtrack-code-each-queen = 对棋盘上的每个皇后：
backtrack-code-same-level = 若与它同{ level }：是
backtrack-code-same-entry = 若与它同{ entry }：是
backtrack-code-same-diagonal = 若在它的主对角线上：是
backtrack-code-same-anti-diagonal = 若在它的副对角线上：是
backtrack-code-otherwise = 否则：否
backtrack-code-define-clash = 有皇后互相攻击：
backtrack-code-each-pair = 对每一对皇后：
backtrack-code-pair-entry = 若在同一{ entry }：是
backtrack-code-pair-diagonal = 若在同一主对角线上：是
backtrack-code-pair-anti-diagonal = 若在同一副对角线上：是
backtrack-code-define-place = { backtrack-code-place }({ backtrack-code-level })：
backtrack-code-define-place-anywhere = { backtrack-code-place }()：
backtrack-code-full = 若每{ level }都有皇后：
backtrack-code-clash = 若有皇后互相攻击：返回
backtrack-code-record = 记下这个解
backtrack-code-record-and-stop = 记下这个解；停止
backtrack-code-return = 返回
backtrack-code-pinned = 若第 { backtrack-code-level } { level }有固定的皇后：
backtrack-code-pass-on = 返回 { backtrack-code-place }({ backtrack-code-level } + 1)
backtrack-code-unsupported = 只要有格子缺少支持：
backtrack-code-remove = 把它从值域中删除
backtrack-code-empty-domain = 若某个值域为空：
backtrack-code-no-room = 若某{ level }没有可放的格子：
backtrack-code-choose-line =
    line = 可放格子最少的
           那一行或那一列
backtrack-code-empty-line = 若一个也没有：返回
backtrack-code-each-in-line = 对 line 中的每个格子：
backtrack-code-each-cell = { $order ->
    [middle] 从中间起，对每个格子：
    [random] 按随机顺序，对每个格子：
    [sweep] 按扫描顺序，对每个格子：
   *[left] 对第 { backtrack-code-level } { level }的每个格子：
}
backtrack-code-each-cell-by-cost = 从约束最少的起，对每个格子：
backtrack-code-skip-blocked = 若它已禁用：跳过
backtrack-code-skip-used = 若它所在的{ entry }被占用：跳过
backtrack-code-skip-used-or-blocked = 若被占用或已禁用：跳过
backtrack-code-skip-attacked = 若它受攻击：跳过
backtrack-code-skip-attacked-or-blocked = 若受攻击或已禁用：跳过
backtrack-code-skip-removed = 若它已被删除：跳过
backtrack-code-put = 在它上面放一个皇后
backtrack-code-lift = 拿起这个皇后
backtrack-code-exhausted = 格子已试完，返回
backtrack-stack-title = 调用栈
backtrack-stack-too-fast = 变化太快，无法显示
backtrack-stack-empty = 所有调用都已返回
backtrack-stack-outer = 外层 { $calls } 个调用

backtrack-tree-numbered-title = 状态空间树
backtrack-tree-map-title = 树的全景图
backtrack-tree-boards-hint = 选择棋盘即可跳转
backtrack-tree-numbered-hint = 选择结点即可跳转
backtrack-tree-path-hint = 三角形标有结点数
backtrack-tree-map-hint = 选择分支即可跳转
backtrack-tree-too-large = 这次运行超过 { backtrack-nodes }，太多了，无法用这种样式绘制。
backtrack-tree-over-impossible = 这种剪枝自己选择行或列，所以无法在它的树上叠加其他剪枝。
backtrack-tree-over-saves-nothing = 用来对比的剪枝会访问这棵树的每个分支。
backtrack-tree-step-of-all = 搜索全部解时的第 { $step } 步。
backtrack-node-start = 结点 { $number } 是起点。
backtrack-node-placed = 结点 { $number } 的皇后在{ $cell }。第 { $step } 步。
backtrack-node-killed = 结点 { $number }（皇后在{ $cell }）在第 { $step } 步被剪去。
backtrack-node-solution = 结点 { $number }（皇后在{ $cell }）是一个解。第 { $step } 步。
backtrack-node-rejected = 第 { $step } 步排除{ $cell }。
backtrack-node-tried = 第 { $step } 步尝试{ $cell }。
backtrack-strip-label = 目前找到的解
backtrack-strip-found = { $found ->
    [0] 还没有
   *[other] 已找到 { $found } 个
}
backtrack-strip-page = { $first }–{ $last } / { $found }
backtrack-strip-solution = 第 { $number } 个解：{ $vector }
backtrack-strip-earlier = 前面的解
backtrack-strip-later = 后面的解

backtrack-formulation-goal = 求 x = ({ $first }, …, { $last })，其中 xᵢ 是第 i { level }皇后所在的{ entry }。
backtrack-formulation-explicit = 显约束：针对单个 xᵢ
backtrack-formulation-implicit = 隐约束：针对任意两{ levels } i ≠ j
backtrack-formulation-two-values = ✕ { $variable } 不能既是 { $first } 又是 { $second }
backtrack-formulation-unsupported = ✕ { $assignment } 在 { $variable } 中没有支持
backtrack-formulation-removed = ✕ { $assignment } 已被删除
backtrack-formulation-blocked = ✕ { $assignment } 已禁用
backtrack-formulation-holds = ✓ 成立
backtrack-formulation-holds-for-all = ✓ 全部成立
backtrack-space-title = 搜索空间如何缩小
backtrack-space-hint = 对数刻度
backtrack-space-any = 任选格子：{ $formula }
backtrack-space-vectors = 每{ level }一个皇后：{ $formula }
backtrack-space-permutations = 且每{ entry }一个：{ $formula }
backtrack-space-tree = 回溯法：结点数
backtrack-space-more-than = 超过 { $nodes }
backtrack-space-size = { $space }，{ $size }。

backtrack-bits-title = 三个掩码
backtrack-bits-hint = q 是新皇后对应的位
backtrack-bits-unavailable = 掩码逐{ level }移位，所以各{ levels }必须按顺序填：不能有固定的皇后，剪枝也不能选“最少剩余值”。
backtrack-bits-label = 在当前{ level }，{ $name } 为 { $straight }，diag 为 { $diag }，anti 为 { $anti }。
backtrack-bits-heading = { $level }：{ $formula }

backtrack-domains-hint = 每{ level }还能选哪些{ entries }
backtrack-domains-rule = { $prune ->
    [none] 不剪枝时，皇后不会从其他值域中删去任何值。
    [columns] 皇后只从其他值域中删去自己所取的值。
    [forward] 只要有值域变空，前向检验就立即回溯。
    [fewest] 搜索在剩余格子最少的行或列上继续。
    [arc] 一个值若攻击另一值域剩下的所有值，也会被删除。
   *[attacks] 普通回溯要走到空的值域时才会发现它。
}
backtrack-domains-legend-open = 可取
backtrack-domains-legend-lost = 刚失去
backtrack-domains-legend-back = 刚恢复
backtrack-domains-legend-queen = 皇后
backtrack-domains-filled = { $count } { levels }已有皇后
backtrack-domain-assigned = { $level }的皇后在位置 { $value }。
backtrack-domain-empty = { $level }已无值可取。
backtrack-domain-size = { $level }还剩 { $count } 个值。
backtrack-domain-values = { $level }可取 { $values }。
backtrack-domain-lost = 刚失去 { $values }。
backtrack-domain-regained = 刚恢复 { $values }。

backtrack-predict-badge = 预测
backtrack-predict-question = { $lead ->
    [left] 搜索从左往右尝试：下一个
    [top] 搜索从上往下尝试：下一个
    [cheapest] 搜索先试约束最少的格子：下一个
    [now] 那么，下一个
   *[none] 下一个
}{ $framed ->
    [yes] 是{ $level }的哪个格子？
   *[no] 是哪个格子？
}{ $returned ->
    [yes] 还是已经没有格子可试？
   *[no] 还是已经走进死路？
}
backtrack-predict-choose = 请在棋盘上选择。
backtrack-predict-choose-in-frame = 请在框出的那一{ level }中选择。
backtrack-predict-dead-end = 死路
backtrack-predict-none-left = 没有格子了
backtrack-predict-go-on = 继续
backtrack-predict-start-again = 重新开始
backtrack-predict-scored = { $correct ->
    [yes] 正确 · { $right } / { $asked }
   *[no] 不太对 · { $right } / { $asked }
}
backtrack-predict-unscored = { $correct ->
    [yes] 正确 · 已看过
   *[no] 不太对 · 已看过
}
backtrack-predict-lifted = 没试过的格子都不能放，所以拿起{ $queen }。
backtrack-predict-placed = 皇后应放在{ $cell }。
backtrack-predict-still-free = 还有可放的格子。
backtrack-predict-title = 预测成绩
backtrack-predict-reset = 得分清零
backtrack-predict-score = { $asked } 题中答对 { $right } 题
backtrack-predict-streak = 连续答对

backtrack-race-order = { $order ->
    [random] 随机
    [sweep] 黑板式扫描
    [lcv] 最少约束值
   *[middle] 从中间开始
}
backtrack-race-prune = { $prune ->
    [none] 不剪枝
    [columns] 仅限排列
    [forward] 前向检验
    [fewest] 最少剩余值
    [arc] 弧相容
   *[attacks] 普通回溯
}
backtrack-race-strategy = { $order ->
    [left] { backtrack-race-prune }
   *[other] { $prune ->
        [attacks] { backtrack-race-order }
       *[other] { backtrack-race-prune }，{ backtrack-race-order }
    }
}
backtrack-race-card = { backtrack-race-strategy }
backtrack-race-name = { $letter }（{ backtrack-race-strategy }）
backtrack-race-menu = { $letter }：{ $pruning }
backtrack-race-drop = 移除 { $letter }
backtrack-race-add = 添加策略
backtrack-race-badge-ready = 准备
backtrack-race-badge-racing = 竞速中
backtrack-race-badge-finish = 到达终点
backtrack-race-badge-tie = 平局
backtrack-race-start = 每个节拍，每种策略各走一步。
backtrack-race-invitation = 按“播放”，看谁用的步数最少。
backtrack-race-running = 所有策略都还在搜索，每个节拍走一步。
backtrack-race-finish = { $finishing ->
   *[other] { $finishers }用 { backtrack-steps }完成。
}
backtrack-race-won = { $winning ->
   *[other] { $winners }以 { backtrack-steps }获胜
}
backtrack-race-decided = { backtrack-race-won }，还有 { $running } 种策略在搜索。
backtrack-race-over = { backtrack-race-won }；{ $finishing ->
   *[other] { $finishers }用了 { $most } 步，是前者的 { $times } 倍。
}
backtrack-race-tie = 每种策略都用了 { backtrack-steps }。
backtrack-race-standing = { $done ->
    [yes] { $name }：已完成，{ backtrack-steps }，{ backtrack-placements }。
   *[no] { $name }：进行中，{ backtrack-steps }，{ backtrack-placements }。
}
backtrack-race-result = 名次
backtrack-race-steps = 步数
backtrack-race-place = { $place ->
    [0] 进行中
   *[other] 第 { $place } 名
}
backtrack-race-chart-title = 工作量随 N 的变化
backtrack-race-chart-hint = 空棋盘，对数刻度
backtrack-race-chart-label = 各策略在不同 N 下所用步数的柱状图
backtrack-race-chart-note = 一步是指尝试或删除一个格子，或拿起一个皇后。其他工作耗费时间，但不计步数。
backtrack-race-chart-axis = 步数
backtrack-race-chart-limit = 到 { $steps } 步截止
backtrack-race-bar = { $state ->
    [cut-off] N = { $n }，{ $name }：{ backtrack-steps }后仍未完成，已截止。
    [running] N = { $n }，{ $name }：仍在运行。
   *[finished] N = { $n }，{ $name }：{ backtrack-steps }。
}

backtrack-estimate-badge-probing = 探测中
backtrack-estimate-badge-choose = 选择
backtrack-estimate-badge-estimate = 估计
backtrack-estimate-start = 这棵树有多大？一次探测沿着树随机往下走一遍，并假定每个分支都和它走的这条一样。
backtrack-estimate-at-speed = 经过 { backtrack-probes }，平均估计值为 { backtrack-nodes }。
backtrack-estimate-forced = 皇后只能放在{ $cell }，所以认为这一层和上一层一样，有 { backtrack-nodes }。
backtrack-estimate-chosen = 从 { $among } 个可选的格子中随机选中{ $cell }。于是这一层是上一层的 { $among } 倍：{ backtrack-nodes }。
backtrack-estimate-probe-ends = 这次探测走到了尽头，各层合计 { backtrack-nodes }。{ backtrack-probes }的平均值是 { $mean }。
backtrack-estimate-end-counted = { backtrack-probes }的平均值是 { backtrack-nodes }，而这棵树实际恰有 { $exact } 个。
backtrack-estimate-end-uncounted = { backtrack-probes }的平均值是 { backtrack-nodes }。单次探测都不准，但平均值会趋近真实值。
backtrack-estimate-counters-title = 树的结点数
backtrack-estimate-counter-probes = 已完成探测
backtrack-estimate-counter-latest = 本次估计
backtrack-estimate-counter-mean = 平均估计
backtrack-estimate-counter-exact = 精确值
backtrack-estimate-no-mean = 暂无
backtrack-estimate-counting = 正在统计
backtrack-estimate-out-of-reach = 太大，数不完
backtrack-estimate-chart-title = 目前的估计
backtrack-estimate-chart-hint = 探测次数取对数刻度
backtrack-estimate-chart-label = 每次探测后平均估计值的折线图
backtrack-estimate-chart-empty = 还没有完成任何探测。
backtrack-estimate-chart-probes = 探测次数
backtrack-estimate-chart-nodes = 结点数（每点一次探测）
backtrack-estimate-chart-scaled-nodes = 结点数（单位：{ $unit }）
backtrack-estimate-chart-mean = 平均值
backtrack-estimate-chart-exact = 精确值
backtrack-estimate-levels-title = 各层结点数
backtrack-estimate-levels-label = 各层结点数（各次探测的平均值）：{ $counts }
backtrack-estimate-levels-empty = 每次探测都会估计各层有多少个结点。
backtrack-estimate-levels-key = { $exact ->
    [yes] 横条是估计值，竖线是真实值。
   *[no] 横条是估计值。
}
backtrack-pane-solutions = 解
