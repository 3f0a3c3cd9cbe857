play-key-n = N
play-key-moves = 走法
play-key-tool = 工具
play-key-tool-queen = 放置皇后
play-key-tool-block = 禁用格子
play-key-attacked = 给受攻击的格子加阴影
play-key-advice = 每步之后给出答案
play-key-counts = 显示每格的补全方案数
play-undo = 撤销
play-redo = 重做
play-ask-hint = 提示
play-take-hint = 按提示走

play-walkthrough-eight = 八皇后
play-walkthrough-four = 四皇后
play-walkthrough-six = 六皇后：从哪里开始？
play-walkthrough-nauck = 1850 年的 Nauck 谜题
play-walkthrough-blocked = 禁用的格子
play-tour-goal = 放置八个皇后，使任意两个都不在同一行、同一列或同一对角线上。
play-tour-shade = 一个皇后排除了所有带阴影的格子。下一个皇后需要可放的格子。
play-tour-clash = 同一条线上的两个皇后会冲突。把其中一个拖走，或选中它将其拿起。
play-tour-lost = 没有冲突，空位也很多，但从第 2 步起局面就已无解。
play-tour-counts = 每个数字表示在该格放皇后之后还剩多少个解。
play-tour-hint = 提示取自一个完整的解，所以绝不会通向死路。
play-tour-guess = 在 6×6 棋盘上，最上面一行的哪些格子一放就无解？先猜一猜，再试一试。

play-legend-hint = 提示
play-legend-counts = 数字：用到该格的解数
play-legend-clash = 冲突
play-lost-here = 自此无解
play-cell-queen = { $cell }：皇后，未受攻击。
play-cell-queen-attacked = { $cell }：皇后，受到来自 { $short_cells } 的攻击。
play-cell-attacked = { $cell }：受到来自 { $short_cells } 的攻击。
play-cell-blocked = { $cell }：禁用。
play-cell-free = { $cell }：可放。
play-cell-hint = { $cell }：可放，正是提示的格子。
play-cell-counted = { $cell }：可放，有 { $completions } 种补全方案用到它。

play-advice-title = 还能补全吗？
play-advice-solved-heading = ✓ 已完成
play-advice-solved = 这是一个解。
play-advice-hidden = 答案已隐藏，请你自己想一想。
play-advice-reveal = 告诉我
play-advice-searching-heading = 搜索中…
play-advice-placements = { $placements } 次放置
play-advice-undecided-heading = 难以判断
play-advice-undecided = 经过 { $placements } 次放置，搜索既没找到补全方案，也无法排除其存在。
play-advice-yes-heading = ✓ 能
play-advice-exactly = 恰好有 { $ways } 种补全方案。
play-advice-at-least = 至少有 { $ways } 种补全方案。全部数完会很慢。
play-advice-counting = 至少有 { $ways } 种补全方案。仍在计数…
play-advice-counts-later = 等到能数完全部方案时，格子上才会显示方案数。
play-advice-no-heading = ✕ 不能
play-advice-undo-from = 撤销到第 { $number } 步之前
play-advice-continue = 让计算机继续
play-loss-tracing = 正在查找导致无解的那一步…
play-loss-untraced = 之前有个局面难以判断，所以不知道是哪一步导致无解。
play-loss-by-move = 从第 { $number } 步起无解：{ $label }。
play-loss-no-solution = { $n }×{ $n } 根本无解。
play-loss-from-the-start = 一开始就无解：请拿起一个皇后，或解禁一个格子。

play-counters-title = 棋盘上
play-counter-queens = 皇后
play-counter-queens-value = { $queens } / { $n }
play-counter-clashes = 冲突
play-counter-free = 可放的格子
play-counter-blocked = 禁用的格子
play-moves-hint = 选择一步即可跳转
play-moves-start = 开始
play-moves-item = { $number }. { $label }
play-moves-undone = 已撤销
play-move-place = 放置 { $short_cell }
play-move-lift = 拿起 { $short_cell }
play-move-shift = 从 { $from_short_cell } 移到 { $to_short_cell }
play-move-block = 禁用 { $short_cell }
play-move-unblock = 解禁 { $short_cell }
play-help-title = 玩法
play-help = 选择格子即可放置或拿起皇后，拖动皇后即可移动。

play-badge-turn = 轮到你
play-badge-refused = 不能走
play-badge-solved = 已解出
play-badge-hint = 提示
play-badge-clash = 冲突
play-badge-dead-end = 死路
play-badge-lost = 无解
play-goal = 放置 { $queens } 个皇后，使它们互不攻击。
play-goal-more = 再放置 { $queens } 个皇后，使所有皇后互不攻击。
play-about-counts = 格子上的数字是该格有皇后的解的个数。
play-about-blocking = 攻击可以穿过禁用的格子。
play-invite-place = 选择一个格子来放置。
play-invite-block = 选择一个格子将其禁用。
play-moved = { $kind ->
    [lift] 你拿起了{ $cell }的皇后
    [shift] 你把皇后移到了{ $cell }
    [block] 你禁用了{ $cell }
    [unblock] 你解禁了{ $cell }
   *[place] 你在{ $cell }放置了皇后
}，还剩 { $counted ->
    [yes] { $free } 个可放的格子和 { $completions } 种补全方案
   *[no] { $free } 个可放的格子
}。
play-refused-blocked = { $cell }已禁用。选择“{ play-key-tool-block }”可将其解禁。
play-refused-taken = { $cell }已有皇后。
play-solved = 棋盘上有 { $n } 个皇后，任意两个都不在同一条线上。
play-clash = { $short_cell } 和 { $other_short_cell } 的皇后在{ $line ->
    [column] 同一列
    [diagonal] 同一条主对角线
    [anti-diagonal] 同一条副对角线
   *[row] 同一行
}上互相攻击。
play-dead-end = { $level }需要一个皇后，却没有可放的格子。
play-lost = 剩下的 { $free } 个可放的格子无法补全这个棋盘。
play-hint-counted = 在{ $cell }放一个皇后，之后还有 { $completions } 种补全方案。
play-hint-uncounted = 在{ $cell }放一个皇后，之后至少还有一种补全方案。
play-hint-lost = 没有哪个格子能挽救这个局面。
play-hint-undecided = 搜索未能及时找到补全方案，所以给不出稳妥的格子。
play-hint-searching = 正在搜索可用作提示的补全方案…

play-error-size = “试玩”的棋盘须在 1×1 到 { $most }×{ $most } 之间，不能是 { $n }×{ $n }。
play-error-impossible-move = 第 { $number } 步{ $given }在这个棋盘上走不了，所以对局停在它之前。
play-error-not-a-move = 第 { $number } 步{ $given }不是 2,3、-2,3、2,3-2,5 或 x2,3 这样的走法，所以对局停在它之前。
