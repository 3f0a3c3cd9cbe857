tasks-ask-next = 搜索接下来会做什么？
tasks-ask-mover = 这是死路。接下来哪个皇后会换到另一个格子？
tasks-ask-search = 手动执行搜索，直到找到一个解或搜索结束。
tasks-ask-attacked = { $level }的哪些格子受到攻击？
tasks-ask-complete = 补全这个棋盘，或指出无法做到。
tasks-ask-clash = 有没有两个皇后互相攻击？是哪两个？
tasks-ask-cover = 用 { $queens } 个皇后覆盖棋盘，或指出无法做到。
tasks-ask-steps = 整个搜索过程共有多少步？
tasks-ask-dead-ends = 整个搜索过程会遇到多少次死路？
tasks-ask-placements = 整个搜索过程共放置多少次皇后？
tasks-ask-lifts = 整个搜索过程共拿起多少次皇后？
tasks-ask-rejections = 整个搜索过程共排除多少次格子？
tasks-ask-solutions = 整个搜索过程共找到多少个解？
tasks-ask-events = 整个搜索过程中有多少步属于“{ tasks-event }”类型？
outline-count-events = “{ tasks-event }”类型的步数
tasks-event = { $event ->
    [survey] 考察
    [choose] 选择
    [consider] 权衡
    [move] 移动
    [stay] 不动
    [propose] 提议
    [accept] 接受
    [refuse] 拒绝
    [stuck] 卡住
    [restart] 重新开始
    [done] 结束
    [raise] 增加皇后
    [pick] 选取格子
    [refuted] 否定
    [cover] 覆盖
    [relax] 松弛
    [branch] 分支
    [infeasible] 不可行
    [bound] 定界剪枝
    [integral] 整数解
    [tick] 时钟节拍
    [finish] 到达终点
    [estimate] 估计
    [clash] 冲突
    [remove] 删除取值
    [scan] 扫描格子
    [queen] 发现皇后
    [walk] 沿线查看
    [edge] 到达边界
    [count] 计数
    [anneal] 退火
    [assign] 指派
    [route] 规划路线
    [shuffle] 打乱
    [round] 轮次
    [replay] 回放
    [price] 计算代价
    [augment] 增广路
    [revise] 修正
    [search] 搜索
    [slide] 滑动
    [trials] 尝试
    [aside] 让路
    [turn] 旋转
    [flip] 翻转
    [line] 代码行
    [call] 调用
    [return] 返回
    [print] 输出
   *[other] { $event }
}
tasks-ask-choice = 以下哪一项正确？

tasks-rule-cover = 每个格子都必须有皇后，或受到皇后攻击。
tasks-rule-attacks-allowed = 皇后可以互相攻击。
tasks-rule-no-attacks = 任意两个皇后都不能互相攻击。
tasks-rule-fewest = 搜索先填可放格子最少的行或列。
tasks-rule-rows = 搜索从上到下逐行进行。
tasks-rule-columns = 搜索从左到右逐列进行。
tasks-rule-rightwards = 它从左到右尝试格子。
tasks-rule-downwards = 它从上到下尝试格子。
tasks-rule-outwards = 它从中间向两边尝试格子。
tasks-rule-least-constraining = 它先尝试约束最少的格子。
tasks-rule-sweep = 它按黑板扫描的顺序尝试格子。
tasks-rule-random = 它按随机顺序尝试格子。
tasks-rule-no-pruning = 它只检验放满的棋盘。
tasks-rule-permutations = 它生成排列，只检验放满的棋盘。
tasks-rule-attacks = 它从不把皇后放在受攻击的格子上。
tasks-rule-arc = 它保持各值域弧相容，一旦有值域为空就回溯。
tasks-rule-forward = 只要某个待填的行或列没有可放的格子，它就回溯。
tasks-rule-first = 它找到第一个解就停止。
tasks-rule-all = 它一直进行到找出全部解。

tasks-how-next = 选出下一个皇后的格子并按“{ exercise-check }”，或指出搜索要回溯。
tasks-how-mover = 选出那个皇后并按“{ exercise-check }”，或指出没有皇后移动。
tasks-how-search = 依次选出每个皇后的格子。搜索拿起皇后时，按“回溯”。
tasks-how-attacked = 标出框内所有受攻击的格子，然后按“{ exercise-check }”。
tasks-how-complete = 放上缺少的皇后并按“{ exercise-check }”，或指出无法做到。
tasks-how-clash = 选出两个互相攻击的皇后并按“{ exercise-check }”，或指出没有冲突。
tasks-how-cover = 放置皇后并按“{ exercise-check }”，或指出无法做到。
tasks-how-number = 输入数字，然后按“{ exercise-check }”。
tasks-how-choice = 选择一个答案，然后按“{ exercise-check }”。
tasks-stray-no-queen = 请选择有皇后的格子。
tasks-stray-outside-frame = 请选择框内的空格子。
tasks-stray-all-placed = 皇后已全部放好。选择你放的一个皇后可将它拿起。
tasks-stray-in-search = 请选择空格子，或按“回溯”拿起最后放的皇后。
tasks-stray-not-empty = 请选择空格子。
tasks-button-turn-back = 回溯
tasks-button-none-moves = 都不移动
tasks-button-no-clash = 没有冲突
tasks-button-impossible = 无法做到

tasks-paper-next = 画出下一个皇后，或划掉接下来要拿起的皇后。
tasks-paper-mover = 把它圈出来，或写“无”。
tasks-paper-search = 补全这棵树：每放一个皇后就画一个带编号的圆圈，在每条死路下面画叉。在小棋盘上画出每条死路和最后的解。小棋盘不一定全部用完。
tasks-paper-attacked = 在框内每个受攻击的格子里画叉。
tasks-paper-queens = 画出皇后，或写“无法做到”。
tasks-paper-clash = 用线把它们连起来，或写“无”。

tasks-key-place = 下一个皇后放在{ $cell }。
tasks-key-lift = 这里已没有可试的格子，所以拿起{ $queen }。
tasks-key-end = 已没有可试的格子，所以搜索结束。
tasks-key-mover = { $from } 的皇后移到 { $to }。
tasks-key-no-mover = 所有皇后都没有别的格子可去，所以搜索结束。
tasks-key-moves = 各步依次为：{ $moves }。
tasks-key-move-back = 回溯
tasks-key-none-attacked = { $level }没有格子受到攻击。
tasks-key-one-attacked = 只有 { $place } 受到攻击。
tasks-key-attacked = 受攻击的格子是 { $places }。
tasks-key-impossible = 无法做到。
tasks-key-no-completion = 无法做到：从这个棋盘出发得不到任何解。
tasks-key-completion = 一种做法是添上 { $places }。
tasks-key-no-clash = 这些皇后两两都不在同一条线上。
tasks-key-no-cover = 无法做到：这个棋盘需要 { $queens } 个皇后。
tasks-key-cover = 一种覆盖是 { $places }。
tasks-key-number = 答案是 { $count }。
tasks-key-choice = 答案是“{ $choice }”

tasks-why-attack = { $place } 的皇后沿{ $line ->
    [row] 所在行
    [column] 所在列
    [diagonal] 主对角线
    [anti-diagonal] 副对角线
   *[other] 直线
}攻击{ $cell }。
tasks-why-clash = { $first } 和 { $second } 的皇后沿{ $line ->
    [row] 所在行
    [column] 所在列
    [diagonal] 主对角线
    [anti-diagonal] 副对角线
   *[other] 直线
}互相攻击。
tasks-why-tried = { $cell }已经试过了。
tasks-why-later = { $cell }可以放，但按顺序还没轮到。
tasks-why-occupied = { $cell }已经有皇后了。
tasks-why-elsewhere = 搜索正在处理{ $level }。
tasks-why-blocked = { $cell }已被禁用。
tasks-why-removed = { $cell }已从值域中删去。
tasks-why-hopeless = { $cell }可以放，但无济于事。
tasks-why-complete = 棋盘已放满，且皇后互不攻击。
tasks-why-covered = 每个格子都被覆盖了。
tasks-why-cell-left = 还有格子可以尝试。
tasks-why-possible = 这是可以做到的。
tasks-why-only-lifted = { $place } 的皇后没有别的格子可去，所以只是被拿起。
tasks-why-stays = { $place } 的皇后留在原处。
tasks-why-free = 没有皇后攻击{ $cell }。
tasks-why-peaceful = { $first } 和 { $second } 的皇后不在同一条线上。
tasks-why-unguarded = 没有皇后覆盖{ $cell }。
tasks-search-solved = 这是一个解。
tasks-search-ended = 搜索已结束，没有找到解。
tasks-search-flawless = 每一步都正确。
tasks-search-first-mistake = 你第一次出错是在第 { $turn } 步。

tasks-caption-missed = 漏选
tasks-caption-lifted = 拿起
tasks-caption-next = 下一个
tasks-caption-moves = 移动
tasks-tree-level = 皇后 { $depth }
tasks-cell-chosen-queen = { $cell }：有皇后，已选。
tasks-cell-queen = { $cell }：有皇后。
tasks-cell-chosen = { $cell }：已选。
tasks-cell-blocked = { $cell }：禁用。
tasks-cell-tried = { $cell }：已试过。
tasks-cell-attacked = { $cell }：受攻击。
tasks-cell-empty = { $cell }：空。

tasks-error-no-board = 这道题与棋盘有关，但此视图没有可供提问的棋盘。
tasks-error-no-search = 这道题与搜索有关，需要“回溯”一课中的某一步。
tasks-error-too-large = 这道题的棋盘最大为 { $most }×{ $most }，不能是 { $n }×{ $n }。
tasks-error-random = 按随机顺序尝试格子的搜索是无法预测的。
tasks-error-nothing-next = 在这一步，搜索已经无步可走。
tasks-error-no-dead-end = 这道题需要搜索正处于死路的一步。
tasks-error-too-long = 这次搜索超过 { $most } 步，太多了，不适合手动执行。
tasks-error-no-such-line = line 必须在 1 到 { $n } 之间，不能是 { $given }。
tasks-error-no-empty-line = 这个棋盘的每一行或列都有皇后，请指明是哪一行或列。
tasks-error-full = 这个棋盘已经放满，无需补全。
tasks-error-too-few-queens = 棋盘上至少要有两个皇后才可能冲突。
tasks-error-cannot-draw = 只有 N 在 { $least } 到 { $most } 之间才能生成新棋盘，不能是 { $n }。
tasks-error-no-suitable-board = 在这种剪枝下，没有找到搜索长度适合手动执行的棋盘。
