rearrange-key-n = N
rearrange-key-colours = 颜色数
rearrange-key-walls = 墙 %
rearrange-key-rounds = 轮数
rearrange-key-method = 方法
rearrange-key-method-pipeline = 方法：流水线
rearrange-key-method-best = 方法：联合退火
rearrange-key-mode = 活动
rearrange-key-mode-watch = 观看搜索
rearrange-key-mode-compare = 比较两种方法
rearrange-key-mode-hand = 手动移动
rearrange-key-mode-list = 为移动列表评分
rearrange-key-mode-edit = 编辑或粘贴棋盘
rearrange-key-moves = 移动列表
rearrange-key-counts = 攻击次数
rearrange-key-brush = 画笔

rearrange-walkthrough-phases = 小棋盘上的五个阶段
rearrange-walkthrough-joint = 联合退火：目标与路线
rearrange-walkthrough-aside = 挡路的皇后让路
rearrange-walkthrough-compare = 12×12 上的两种方法
rearrange-walkthrough-hand = 战胜电脑
rearrange-walkthrough-contest = 竞赛规模的棋盘
rearrange-tour-rules = 同色皇后不能位于同一条线上。深色格子是墙：墙能挡住滑动，但挡不住攻击。
rearrange-tour-anneal = 1 退火。目标（空心标记）是皇后最终应到达的格子。此时只有目标移动，皇后原地等待。
rearrange-tour-temperature = 温度决定了增加攻击的移动被接受的概率。每尝试一次，温度就降低一些；这一次被拒绝了。
rearrange-tour-assign = 2 分配。一条增广路让又一个皇后得到目标：链上的每个皇后都把目标让给前一个。
rearrange-tour-route = 3 寻路。Dijkstra 算法的边界绕过其他皇后不断扩展，直到抵达目标。
rearrange-tour-shuffle = 4 打乱。谁先走决定了谁会挡路，所以要换几种顺序重新寻路。
rearrange-tour-repeat = 5 重复。每一轮都用新的目标从头开始，最后保留各轮中最好的方案。
rearrange-tour-compare = 刚才选目标时没有考虑代价。联合退火同时权衡路线，效果好得多。
rearrange-tour-aside = 联合退火还允许皇后先让路，再回到原位。
rearrange-tour-hand = 轮到你了：你能手动追平电脑的得分吗？

rearrange-colour = { $colour ->
    [blue] 蓝色
    [orange] 橙色
    [green] 绿色
    [purple] 紫色
    [red] 红色
    [teal] 青色
    [olive] 橄榄色
   *[grey] 灰色
}
rearrange-shape = { $colour ->
    [blue] 圆形
    [orange] 三角形
    [green] 正方形
    [purple] 菱形
    [red] 星形
    [teal] 楔形
    [olive] 十字形
   *[grey] 沙漏形
}
rearrange-coloured-queen = { rearrange-colour }皇后
rearrange-name-queen = 位于 { $square } 的{ rearrange-coloured-queen }
rearrange-colour-choice = { $number } { rearrange-colour }{ rearrange-shape }

rearrange-by-event = 事件
rearrange-by-slide = 滑动
rearrange-by-phase = 阶段
rearrange-by-round = 轮
rearrange-mark-anneal = 退火
rearrange-mark-assign = 分配
rearrange-mark-route = 寻路
rearrange-mark-shuffle = 打乱
rearrange-mark-round = 一轮结束
rearrange-mark-final-plan = 最终方案
rearrange-marks-note = 时间轴标出阶段 1 至 4 的起点，✓ 是最终方案。
rearrange-chip-anneal = 1 退火
rearrange-chip-assign = 2 分配
rearrange-chip-route = 3 寻路
rearrange-chip-shuffle = 4 打乱
rearrange-chip-repeat = 5 重复

rearrange-phase-anneal = 退火
rearrange-phase-assign = 分配
rearrange-phase-route = 寻路
rearrange-phase-shuffle = 打乱
rearrange-phase-repeat = 重复
rearrange-phase-measure = 测距
rearrange-phase-reheat = 再加热
rearrange-phase-replay = 回放

rearrange-badge-start = 开始
rearrange-badge-done = 完成
rearrange-badge-accept = 接受
rearrange-badge-refuse = 拒绝
rearrange-badge-price = 估价
rearrange-badge-augment = 增广
rearrange-badge-revise = 改派
rearrange-badge-search = 搜索
rearrange-badge-wait = 等待
rearrange-badge-found = 找到
rearrange-badge-slide = 滑动
rearrange-badge-routed = 寻路结束
rearrange-badge-aside = 让路
rearrange-badge-illegal = 不合法
rearrange-badge-unreadable = 无法读取
rearrange-badge-picked = 已拿起
rearrange-badge-win = 你赢了
rearrange-badge-tie = 平局
rearrange-badge-searching = 搜索中
rearrange-badge-compared = 比较结果
rearrange-badge-edit = 编辑

rearrange-start = 滑动皇后，直到同色皇后互不攻击。滑动 d 格的代价是 √d；每剩一处攻击，代价是 { $n }。
rearrange-start-replay = 各次移动将逐一进行。
rearrange-invite-play = 请按“播放”。
rearrange-done = 移动 { $moves } 次后得分为 { $total }，没有剩余攻击。
rearrange-done-attacked = 移动 { $moves } 次后得分为 { $total }：移动代价 { $cost }，另有 { $pairs } 对皇后互相攻击，每对计 { $n }。
rearrange-round-best = 第 { $round } 轮得分 { $score }，是目前最好的，所以保留它的方案。
rearrange-round-worse = 第 { $round } 轮得分 { $score }，所以先前得分 { $least } 的方案仍是最好的。
rearrange-begin-anneal = 先决定皇后最终停在哪里。目标从皇后脚下出发，可以自由跳动。
rearrange-begin-assign = 皇后可以选择任意一个同色目标。最小费用流能找出代价最低的配对。
rearrange-begin-route = 现在皇后真正开始移动：代价最低的先走，并绕开其他皇后当前的位置。
rearrange-begin-shuffle = 第 { $shuffle } 次打乱（共 { $shuffles } 次）：给顺序加上噪声再寻路，看看别的顺序是否代价更低。
rearrange-begin-measure = Dijkstra 算法求出每个皇后到每个格子的代价。
rearrange-begin-cool = 从没有任何移动开始，对整个方案退火。目标必须配有合法路线才算数。
rearrange-begin-reheat = 回到本轮最好的方案，对{ rearrange-colour }再次退火，其他颜色的目标保持不变。
rearrange-begin-replay = 搜索结束。下面逐步演示最好的方案。

rearrange-anneal-taken = 为 { $from } 的{ rearrange-colour }目标抽到的格子都已被占，所以它不动。
rearrange-anneal-try = 第 { $number } 次尝试。
rearrange-anneal-choice = 在抽样中，{ $from } 的{ rearrange-colour }目标受攻击最多，格子 { $to } 最少。
rearrange-anneal-removes = 把它移过去可减少 { $attacks } 处攻击。
rearrange-anneal-level = 把它移过去不会增加攻击。
rearrange-anneal-let-through = 把它移过去会增加 { $attacks } 处攻击，但在温度 { $temperature } 下以 { $chance } 的概率被接受了。
rearrange-anneal-refused = 把它移过去会增加 { $attacks } 处攻击；接受的概率为 { $chance }（温度 { $temperature }），结果被拒绝。
rearrange-anneal-solved = 已没有攻击。
rearrange-anneal-spent = 尝试次数已用完。

rearrange-assign-price = 对{ $queen }来说，目标的代价是到它的路径代价，途中或目标上每有一个皇后再加 0.5。
rearrange-assign-path-direct = 代价最低的增广路从{ $queen }直达{ $own ->
    [yes] 她所在的格子
   *[no] 目标 { $target }
}，该目标尚未被占。
rearrange-assign-path-chain = 代价最低的增广路从{ $queen }通向{ $own ->
    [yes] 她所在的格子
   *[no] 目标 { $target }
}，但该目标已被占。这条路撤销先前的 { $others } 个分配，终点是空闲目标 { $free_target }。
rearrange-assign-revised = { $queen }得到{ $own ->
    [yes] 她所在的格子
   *[no] 目标 { $target }
}，先前的 { $others } 个分配为此作了调整：这样总代价最低。
rearrange-assign-taken = { $queen }得到{ $own ->
    [yes] 她所在的格子
   *[no] 目标 { $target }
}。其他皇后无需调整。

rearrange-route-first = { $queen }寻找通往 { $target } 的路。滑动一次可达的格子是最初的边界。
rearrange-route-search = { $queen }寻找 { $target }。代价不超过 { $cost } 的格子已确定；从它们再滑动一次就是边界。
rearrange-route-found = { $queen }能以 { $cost } 的代价到达目标 { $target }。其他皇后的代价都不会更低。
rearrange-route-blocked = 只要其他皇后不动，{ $queen }就到不了 { $target }。
rearrange-route-detour = { $queen }只能绕路到达 { $target }，代价为 { $cost }。别的皇后可能代价更低，所以她先等待。
rearrange-route-slide = { $queen }以 { $cost } 的代价滑到 { $to }，继续前往 { $target }。
rearrange-route-arrived = { $queen }以 { $cost } 的代价滑到 { $to }，到达目标。
rearrange-route-over = { $stuck ->
    [0] 全部到达。
   *[other] 谁都走不了，也没有谁让路：{ $stuck } 个皇后被困。
}
rearrange-route-score = { $pairs ->
    [0] 这个顺序得分 { $total }，没有剩余攻击。
   *[other] 这个顺序得分 { $total }：移动代价 { $cost }，另有 { $pairs } 对皇后互相攻击，每对计 { $n }。
}

rearrange-joint-measure = 假设只有墙挡路，Dijkstra 算法求出{ $queen }到每个格子的代价。
rearrange-joint-accept = { $queen }现在改停在 { $target }。移动代价从 { $old_cost } 变为 { $cost }，攻击数从 { $old_attacks } 变为 { $attacks }。
rearrange-joint-aside = { $blocking_queen }挡住了{ $queen }。她被要求让路，路线因此多了一次滑动。
rearrange-joint-batch = 经过一批这样的试验，移动代价为 { $cost }，还剩 { $pairs } 对皇后互相攻击。每处攻击的罚分已升至 { $fine }。
rearrange-replay-slide = 第 { $number } 次移动：{ $queen }以 { $cost } 的代价滑到 { $to }。
rearrange-replay-aside = 第 { $number } 次移动：{ $queen }以 { $cost } 的代价让到 { $to }。她还会回来。

rearrange-in-hand = 已拿起 { $square } 的皇后。
rearrange-invite-slide = 请选择她要滑到的格子。
rearrange-invite-drag = 拖动一个皇后，或先选她再选一个格子。
rearrange-you-score = { $pairs ->
    [0] 你的得分是 { $total }，没有剩余攻击。
   *[other] 你的得分是 { $total }：移动代价 { $cost }，另有 { $pairs } 对皇后互相攻击，每对计 { $n }。
}
rearrange-computer-searching = 电脑还在搜索。
rearrange-computer-beaten = 这胜过了电脑的 { $score }。
rearrange-computer-equalled = 这与电脑的 { $score } 持平。
rearrange-computer-ahead = 电脑的得分是 { $score }，越低越好。
rearrange-compare-searching = 两种方法正在搜索这个棋盘，轮数相同。
rearrange-compare-joint-wins = 流水线得分 { $pipeline }，联合退火得分 { $joint }，低了 { $saving }。
rearrange-compare-tie = 两种方法在这个棋盘上的得分都是 { $score }。
rearrange-compare-pipeline-wins = 流水线得分 { $pipeline }，这次胜过了联合退火的 { $joint }。
rearrange-compare-note = 流水线选目标时不考虑代价，被挡住的皇后只能绕路。联合退火同时选择目标和路线，还能让挡路的皇后让路。
rearrange-edit-summary = 这个棋盘有 { $queens } 个皇后，其中 { $pairs } 对互相攻击。
rearrange-invite-leave-editor = 准备好后，请选择“{ rearrange-key-mode-watch }”或“{ rearrange-key-mode-hand }”。

rearrange-new-board = 新棋盘
rearrange-save-board = 保存棋盘
rearrange-save-moves = 保存移动
rearrange-final-plan = 最终方案
rearrange-put-back = 放回
rearrange-watch = 观看
rearrange-undo = 撤销
rearrange-start-again = 重新开始
rearrange-replay = 回放
rearrange-brush-wall = 墙
rearrange-counts-latest = 最近移动的颜色
rearrange-counts-none = 无

rearrange-method-pipeline = 流水线
rearrange-method-joint = 联合退火
rearrange-method-plan = { $method }：其方案
rearrange-pane-anneal = 退火
rearrange-pane-assign = 最小费用流
rearrange-pane-route = 下一个谁走
rearrange-pane-joint = 对方案退火
rearrange-pane-replay = 最好的方案
rearrange-pane-rounds = 各轮得分
rearrange-pane-rounds-compared = 两种方法的各轮得分
rearrange-pane-counters = 当前进展
rearrange-pane-moves = 你的移动
rearrange-pane-computer = 电脑的得分
rearrange-pane-brush = 选择格子以添加或移除
rearrange-pane-generator = 生成
rearrange-pane-text = 棋盘文本
rearrange-your-score = 你的得分
rearrange-no-score = 没有得分
rearrange-round-of = 第 { $round } 轮，共 { $rounds } 轮
rearrange-moves-hint = 行号和列号从 0 起
rearrange-price-note = 估价：每次滑动 √d，每遇到一个皇后（含目标上的）加 0.5。
rearrange-placeholder-moves =
    先写移动次数，再写每次的
    r1 c1 r2 c2，从 0 起：

    2
    0 3 1 2
    4 0 4 3
rearrange-placeholder-board =
    粘贴 N、颜色数和 N×N 个数：
    -1 是墙，0 是空格，1 至 8
    是皇后。也可以逐行画出：

    1.#.
    {"."}2..
    {"."}.1#
    2...

rearrange-row-moves = 移动次数
rearrange-row-moves-cost = 移动代价
rearrange-row-pairs = 互相攻击的对数
rearrange-row-score = 得分
rearrange-row-best-score = 最好得分
rearrange-row-temperature = 温度
rearrange-row-assigned = 已分配的皇后
rearrange-row-flow-cost = 当前流的费用
rearrange-row-cost-so-far = 累计代价
rearrange-row-orders = 各顺序得分
rearrange-no-orders = 暂无
rearrange-row-trials = 试验次数
rearrange-row-accepted = 已接受
rearrange-row-moves-made = 已移动次数
rearrange-row-pairs-left = 剩余攻击对数
rearrange-row-final-attacks = 最终攻击数
rearrange-score-pending = 搜索中…

rearrange-code-round = 重复，并保留最好的方案：
rearrange-code-anneal = 直到目标互不攻击：
rearrange-code-pick-target = q = 抽样中受攻击最多的目标
rearrange-code-pick-cell = c = 抽样中受攻击最少的格子
rearrange-code-move-target = 把 q 移到 c，或拒绝
rearrange-code-assign = 对每种颜色：
rearrange-code-price = 为每个皇后的目标估价
rearrange-code-augment = 找一条增广路
rearrange-code-revise = 沿这条路重新分配
rearrange-code-route = 直到没有皇后能移动：
rearrange-code-search = Dijkstra：谁的代价最低？
rearrange-code-slide = 把她滑到目标
rearrange-code-shuffle = 加入噪声，重新寻路
rearrange-code-replay = 执行最好的方案
rearrange-code-measure = 测量所有距离
rearrange-code-cool = 先整体降温，再逐色降温：
rearrange-code-trial = 选一个皇后和一个目标
rearrange-code-trial-route = 绕开其他皇后为她寻路
rearrange-code-if-blocked = 如果有皇后挡路：
rearrange-code-aside = 请她们让路
rearrange-code-keep =
    如果代价 + 罚分的增幅
      足够小，就保留

rearrange-caption-attacks = 虚线：攻击
rearrange-caption-targets = 空心标记：目标
rearrange-caption-frontier = 着色：已确定 · 虚线：边界
rearrange-caption-measured = 方框：正在测距的皇后
rearrange-caption-costs = 数字：她到各格的代价
rearrange-caption-reach = 着色：她能到达
rearrange-caption-count-numbers = 数字：{ rearrange-colour }目标的攻击数
rearrange-caption-count-shading = 深浅：{ rearrange-colour }目标的攻击数

rearrange-chart-no-rounds = 每一轮的得分会显示在这里，越低越好。
rearrange-chart-no-plan = 测完所有距离后，这里会画出方案的代价和攻击数。
rearrange-chart-round = 轮
rearrange-chart-score = 得分
rearrange-chart-this-round = 本轮
rearrange-chart-best = 目前最好
rearrange-chart-tries = 尝试次数
rearrange-chart-pairs = 互相攻击的对数
rearrange-chart-step = 步
rearrange-chart-moves-cost = 移动代价
rearrange-chart-attacks = 攻击数
rearrange-chart-moves = 移动次数
rearrange-chart-cost-so-far = 累计代价
rearrange-flow-source = 源点
rearrange-flow-queens = 皇后
rearrange-flow-targets = 目标
rearrange-flow-sink = 汇点
rearrange-queue-empty = 所有皇后都已到达
rearrange-queue-by-cost = 等待的皇后，按可能的最低代价排序
rearrange-queue-by-noise = 等待的皇后，按最低代价 + 噪声（浅色）排序
rearrange-queue-blocked = 被挡住

rearrange-cell-queen = { $cell }：{ rearrange-coloured-queen }（{ rearrange-shape }），受 { $attackers } 个皇后攻击。
rearrange-cell-wall = { $cell }：墙。
rearrange-cell-empty = { $cell }：空。
rearrange-cell-target = 这是{ rearrange-colour }的目标。
rearrange-cell-attacks = 受到{ rearrange-colour }目标的 { $attacks } 次攻击。

rearrange-error-alone = { $cause }。
rearrange-error-board-unreadable = 无法读取棋盘：{ $cause }。
rearrange-error-moves-unreadable = 无法读取移动列表：{ $cause }。
rearrange-error-foul = 她不能去那里：{ $cause }。
rearrange-error-mend-board = 请先修正或清空棋盘文本。
rearrange-error-mend-moves = 她不能去那里：请先修正移动列表，或重新开始。
rearrange-error-as-listed =
    列表从 0 起计数，其中这次移动写作
    { $numbers }

rearrange-puzzle-size = N 必须在 1 到 { $most } 之间，不能是 { $given }
rearrange-puzzle-colours = 颜色数必须在 1 到 { $most } 之间，不能是 { $given }
rearrange-puzzle-queens = 一个棋盘最多容纳 { $most } 个皇后
rearrange-puzzle-crowded = { $n }×{ $n } 个格子放不下 { $colours } 种颜色、每种 { $n } 个皇后；最多只能用 { $n } 种颜色
rearrange-puzzle-walls = 墙的百分比必须在 0 到 100 之间，不能是 { $given }
rearrange-text-at-line = 第 { $line } 行：{ $cause }
rearrange-text-no-board = 这里没有棋盘；应依次写 N、颜色数和 N×N 个格子
rearrange-text-no-moves = 这里没有移动列表；应先写移动次数，再写每次的 r1 c1 r2 c2
rearrange-text-too-long = 文本超过了 { $megabytes } MB
rearrange-text-not-a-number = 应为整数，实际是{ $given }
rearrange-text-no-colours = N 后面缺少颜色数
rearrange-text-bad-value = 格子 { $square } 的值是 { $given }；应为 -1（墙）、0（空格）或 1 到 { $colours } 的颜色
rearrange-text-few-cells = 棋盘应有 { $cells } 个格子，但只写了 { $found } 个
rearrange-text-extra-cells = 棋盘的 { $cells } 个格子之后还有多余内容；请检查 N
rearrange-text-bad-symbol = { $given }不是格子；应为 .（空格）、#（墙）或 1 到 { $colours } 的颜色
rearrange-text-ragged = 棋盘第 { $number } 行的长度是 { $found }，而第一行是 { $expected }
rearrange-text-negative = { $given } 是负数；次数和坐标都从 0 起
rearrange-text-many-moves = 列表声明有 { $moves } 次移动，但任何棋盘都不允许超过 { $most } 次
rearrange-text-few-moves = 列表声明有 { $moves } 次移动，但第 { $number } 次还没写完就结束了
rearrange-text-extra-moves = 列表声明的 { $moves } 次移动之后还有多余内容
rearrange-foul-in-list = 第 { $number } 次移动（从 { $from } 到 { $to }）不合法：{ $cause }
rearrange-foul-off-board = { $square } 在棋盘之外
rearrange-foul-no-queen = { $square } 上没有皇后
rearrange-foul-still = 皇后没有离开原来的格子
rearrange-foul-crooked = 两个格子不在同一行、同一列或同一对角线上
rearrange-foul-wall = { $square } 的墙挡住了路
rearrange-foul-queen = { $square } 的皇后挡住了路
rearrange-foul-too-many = 这个棋盘最多允许 { $most } 次移动
rearrange-pane-phases = 阶段
rearrange-pane-all-rounds = 各轮
