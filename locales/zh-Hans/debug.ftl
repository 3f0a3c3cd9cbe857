debug-key-source = 程序或日志
debug-key-language = 编程语言
debug-automatic = 自动
debug-key-language-log = 日志
debug-key-n = N
debug-key-size = 显示的规模
debug-key-variable = 变量
debug-key-tree = 树的样式
debug-key-tree-boards = 棋盘
debug-key-tree-path = 当前路径
debug-key-tree-map = 全景图
debug-key-view = 结论下方
debug-key-view-tree = 树
debug-key-view-stack = 全部调用和变量
debug-key-view-printed = 全部输出

debug-walkthrough-one-diagonal = 漏查一条对角线
debug-walkthrough-not-lifted = 皇后从未被拿起
debug-walkthrough-stale-set = 集合从未清理
debug-walkthrough-same-board = 保存的是同一个棋盘
debug-walkthrough-short-loop = 循环少了一次
debug-walkthrough-index-error = 下标越界
debug-walkthrough-endless = 死循环
debug-walkthrough-java-log = Java 程序日志中的错误
debug-walkthrough-right-python = 正确的 Python 求解器
debug-walkthrough-right-javascript = 正确的 JavaScript 求解器
debug-walkthrough-right-leetcode = 正确的 LeetCode 类
debug-tour-1 = 一个 Java 程序输出了它放置的每个皇后的行号和列号（从 0 起）。有这些就足以回放它。
debug-tour-2 = 它的选择构成一棵树。到目前为止，它和正确的求解器一样，遇到死路就回溯。
debug-tour-3 = 从这一步起，它做了正确的求解器不会做的事。之后的一切都只是后果。
debug-tour-4 = 很久之后，程序才输出一个错误的棋盘。没有回放，你只能看到这个。
debug-tour-5 = Python 和 JavaScript 不需要日志。轮到你了：这个程序哪一行有错？想好后按“运行”。

debug-by-placement = 放置
debug-by-cell = 格子
debug-by-line = 代码行
debug-by-solution = 解
debug-mark-dead-ends = 死路
debug-mark-solutions = 解
debug-mark-fault = 错误

debug-your-program = 你的程序
debug-your-log = 你的日志
debug-placeholder-program = 输入、粘贴或拖入你的 N 皇后程序，与平时运行的一样即可。
debug-placeholder-log =
    粘贴程序的输出，例如
    queen 0 0
    queen 1 2
debug-run = 运行
debug-stop = 停止
debug-sizes-several = 尝试多个
debug-size-of-log = 按日志
debug-prints-title = 要添加的一行
debug-prints-hint = 紧接在放置皇后之后
debug-copy = 复制
debug-copy-for = 复制 { $language } 版
debug-for-language = { $language } 版
debug-nothing-to-run = 没有可运行的内容。请先输入或粘贴程序。
debug-program-too-long = 程序有 { $bytes } 字节，上限是 { $most } 字节。
debug-compiled-language = 这里不能运行 Java、C 和 C++。请加上输出每个皇后的那一行，再粘贴程序的输出。
debug-log-no-placement = 日志中没有哪一行只含行号和列号，如“queen 0 2”。请每放置一个皇后就输出这样一行。
debug-log-too-long = 日志超过了 { $most } 行的上限。请试试更小的 N。
debug-log-off-board = 日志第 { $line } 行给出行号 { $y } 和列号 { $x }，但 { $n }×{ $n } 棋盘的编号是从 { $first } 到 { $last }。

debug-guide-program = 找出出错的那一行
debug-guide-run = 按“运行”看看这个程序做了什么。你可以修改它，想运行几次都行。
debug-guide-paste-program = 把你的 Python 或 JavaScript N 皇后求解器原样粘贴进来，然后按“运行”。
debug-guide-replay = 它的搜索会在棋盘上回放，并直接跳到第一个出错的步骤。
debug-guide-privacy = 程序在你的浏览器中运行，不会发送到任何地方。若用 Java、C 或 C++，请在编程语言中选“日志”。
debug-guide-log = 根据日志回放程序
debug-guide-print = 让程序每放置一个皇后就输出一行，再用较小的 N 运行。
debug-guide-paste-log = 把全部输出粘贴到框中，即可立刻回放和评判。
debug-log-unreadable = 无法读取此日志
debug-badge-unreadable = 无法读取
debug-badge-loading = 加载中
debug-badge-running = 运行中
debug-badge-reading = 读取中
debug-badge-needs-log = 需要日志
debug-badge-ready = 就绪
debug-waiting-python = Python 正在启动。第一次需要一点时间。
debug-waiting-program = 正在运行并观察程序。
debug-waiting-log = 正在读取日志。
debug-invite-log = 粘贴程序的输出，每放置一个皇后占一行。
debug-invite-program = 输入、粘贴或拖入你的 Python 或 JavaScript 求解器，或任何语言的求解器的日志。
debug-invite-example = 这个示例有一处错误。按“运行”把它找出来，或换成你自己的求解器。
debug-invite-run = 按“运行”观看这个程序的搜索，并得到评判。
debug-progress-variable = 正在跟踪所选变量
debug-progress-log = 正在读取日志
debug-progress-python = 正在加载 Python
debug-progress-starting = 正在启动程序
debug-progress-again = 正在以 N = { $n } 再次运行
debug-progress-lines = 运行中：已执行 { $lines } 行
debug-progress-judging = 正在评判这次运行

debug-badge-start = 开始
debug-badge-end = 结束
debug-badge-searching = 搜索中
debug-badge-line = 代码行
debug-badge-call = 调用
debug-badge-return = 返回
debug-badge-print = 输出
debug-badge-place = 放置
debug-badge-refuse = 排除
debug-badge-backtrack = 回溯
debug-badge-dead-end = 死路
debug-badge-solution = 解
debug-step-start = 还没有开始。播放或前进一步，即可观看搜索。
debug-step-cut = 记录到这里已满，之后的运行不再显示。
debug-step-done = 运行结束。共放置 { $queens } 个皇后，得到 { $solutions } 个解。
debug-step-fast = 目前已放置 { $queens } 个皇后，得到 { $solutions } 个解。
debug-step-line = 即将执行第 { $line } 行。
debug-step-call = 第 { $line } 行调用 `{ $call }`。
debug-step-called = 调用了 `{ $call }`。
debug-step-called-unnamed = 调用了一个函数。
debug-step-return = `{ $function }` 在第 { $line } 行返回 { $value }。
debug-step-return-unnamed = 调用在第 { $line } 行结束。
debug-step-unwind = 异常使 `{ $function }` 在第 { $line } 行结束。
debug-step-print = 第 { $line } 行执行输出，现在输出以{ $text }结尾。
debug-step-print-empty = 第 { $line } 行输出一个空行。
debug-step-print-log = 日志第 { $line } 行是{ $text }。
debug-step-place = 代码第 { $line } 行把皇后放在{ $cell }。
debug-step-refuse = 在代码第 { $line } 行，程序排除了{ $cell }。
debug-step-backtrack = 在代码第 { $line } 行，程序放弃了{ $cell }的皇后。
debug-step-dead-end = 在代码第 { $line } 行，程序没能给这个棋盘再添皇后，于是回溯。
debug-step-solution = 代码第 { $line } 行填满了棋盘。这是第 { $number } 个解。

debug-cell-has-queen = { $cell }有一个皇后。
debug-cell-is-empty = { $cell }是空的。
debug-cell-taken = 这里已有皇后。
debug-cell-safe = 没有皇后攻击它。
debug-cell-attacked = { $queen }{ debug-along }攻击它。
debug-along = { $along ->
    [row] 沿同一行
    [column] 沿同一列
    [diagonal] 沿主对角线
    [anti-diagonal] 沿副对角线
   *[other] 沿直线
}
debug-footer-queens = { $queens } 个皇后
debug-footer-unfollowed = 未跟踪搜索过程。
debug-footer-reported = 程序给出的棋盘
debug-footer-last-solution = 它得到的最后一个解
debug-tag-lifted = 已拿起
debug-tag-still-here = 还在

debug-tree-title = 它的搜索树
debug-tree-label = 程序的搜索树
debug-tree-boards-hint = 选择棋盘即可跳转
debug-tree-path-hint = 楔形标出其结点数
debug-tree-too-large = 这次运行的结点太多，无法画成棋盘。
debug-map-title = 搜索树全景图
debug-map-hint = 选择分支即可跳转
debug-show-all = 展开
debug-show-less = 收起
debug-stack-title = 调用和变量
debug-stack-too-fast = 变化太快，无法显示。
debug-stack-not-started = 程序尚未开始。
debug-stack-top-level = 顶层
debug-stack-outer-calls = { $calls } 个外层调用
debug-stack-line = 第 { $line } 行
debug-variable-likeliest = 最可能的变量
debug-variable-of-function = { $function } 中的 { $name }
debug-printed-title = 目前的输出
debug-printed-hint = 最后 { $lines } 行

debug-correct = 正确
debug-wrong = 有错
debug-undecided = 无法判定
debug-correct-for = N = { $n } 时正确
debug-wrong-for = N = { $n } 时有错
debug-undecided-for = N = { $n } 时无法判定
debug-go-to-fault = 跳到错误处
debug-suspect = 请检查代码第 { $line } 行。
debug-suspects = 请先检查代码第 { $line } 行，再检查{ $others }。
debug-other-suspect = 第 { $line } 行
debug-smallest-failure = 已发现会出错的最小 N 是 { $n }。
debug-advice-silent = 但它没有任何输出，这是从变量中读出的。输出结果才能看到它。
debug-advice-curly-quotes = 那一行含有弯引号，手机或中文输入法会打出这种引号。程序需要英文直引号。
debug-advice-wide-sign = 那一行含有全角符号 `{ $wide }`，请改为半角的 `{ $narrow }`。

debug-right-all = { $solutions ->
    [1] N = { $n } 时，它找到了唯一的解。
   *[other] N = { $n } 时，它找到了全部 { $solutions } 个解。
}
debug-right-count = N = { $n } 时，它数出 { $solutions } 个解，结果正确。
debug-right-first = N = { $n } 时，它给出一个解，这个棋盘是正确的。
debug-right-some = N = { $n } 时，它选出 { $solutions } 个解，结果正确。
debug-right-none = N = { $n } 时，它没有找到解，而此时确实无解。

debug-fault-attacked = 代码第 { $line } 行把皇后放在{ $cell }，但{ $queen }{ debug-along }攻击它。
debug-fault-refused = 没有皇后攻击{ $cell }，程序却排除了它。
debug-fault-lifted-at-once = { $cell }的皇后没有受到攻击，程序却没有继续就把它拿起了。
debug-fault-untried = 没有皇后攻击{ $cell }，搜索却没有尝试它就回溯了。
debug-fault-answer = `{ $function }` 在代码第 { $line } 行返回了 { $value }。
debug-fault-unanswered = 没有放下任何皇后。代码第 { $line } 行调用的 `{ $function }` 没有执行 `return` 就结束了，所以得到 { $value }。
debug-fault-stale-mark = { $cell }先前有过一个皇后，它的某个标记可能还没清除。
debug-fault-not-lifted = 搜索已经放弃{ $cell }的皇后，但它还在棋盘上，没有代码把它拿起。
debug-fault-lifted-too-soon = 代码第 { $line } 行拿起了{ $cell }的皇后，但它下面的搜索还没有结束。
debug-fault-level-missed = 代码第 { $line } 行把皇后放在{ $cell }，但{ $level }还没有皇后，棋盘始终填不满。
debug-fault-stops-early = 共有 { $solutions } 个解，搜索只找到 { $found } 个就停止了。它没有尝试{ $cell }，而那里是可放的。
debug-fault-off-board = 代码第 { $line } 行一直取到 { $index }，超出了 { $n }×{ $n } 棋盘，而程序给出的棋盘在那里放了皇后。
debug-fault-too-few-queens = 搜索认为这个棋盘已经完成，但 { $n } 个皇后只放了 { $queens } 个。
debug-fault-shared-rows = 代码第 { $line } 行只改了棋盘的一行，但每一行都跟着变了，因为各行是同一个列表。请分别创建每一行。
debug-fault-shared-board = 代码第 { $line } 行保存的是棋盘本身而不是副本，所以搜索继续时，已保存的解也会改变。
debug-fault-exception = 代码第 { $line } 行抛出 { $name }。
debug-fault-exception-saying = 代码第 { $line } 行抛出 { $name }：{ $message }。
debug-fault-endless-calls = 调用越来越深，却始终没有得到新的棋盘。
debug-fault-endless-loop = 从这里起，程序在代码第 { $line } 行附近不停打转，始终没有得到新的棋盘。

debug-search-is-right = 搜索是正确的。
debug-result-queens = 程序给出的棋盘有 { $queens } 个皇后，而一个解应有 { $n } 个。
debug-result-clash = 在程序给出的棋盘上，{ $first } 和 { $second } 的皇后互相攻击。
debug-result-damaged = 代码第 { $line } 行输出的不是完整的 { $n }×{ $n } 棋盘。
debug-result-none = 程序没有给出解，但 N = { $n } 时有 { $solutions } 个。
debug-result-too-few = 共有 { $solutions } 个解，程序只给出了 { $reported } 个。
debug-result-repeated = { $solutions ->
    [1] 程序把同一个解给出了 { $reported } 次。
   *[other] 程序给出了 { $reported } 个棋盘，但不同的只有 { $solutions } 个。
}
debug-result-miscounted = 程序数出 { $said } 个解，但 N = { $n } 时有 { $solutions } 个。

debug-syntax = 无法解析程序：{ $message }。
debug-syntax-on-line = 无法解析第 { $line } 行：{ $message }。
debug-too-nested = 无法解析程序：嵌套太深。
debug-missing = 第 { $line } 行需要 `{ $name }`，但这里没有。程序可以使用所用语言的标准库，但没有其他模块、文件和窗口。
debug-needs-input = 第 { $line } 行要求输入 N 以外的内容，而这里只向程序提供 N。请把其他值写在程序里。
debug-old-python = 第 { $line } 行用了 `{ $name }`，这是 Python 2 的写法。这里的程序用 Python 3 运行。
debug-stopped = 程序在结束前被停止了。此前的过程可以观看。
debug-nothing-seen = 程序已结束，但没有发现任何搜索或结果。请调用你的求解器，并输出它找到的结果。
debug-unread-output = 程序的输出中读不出棋盘或解的个数，因此不评判其结果。
debug-unlucky = 程序是随机搜索的，这一次没有找到解。仅凭这一点不能说它有错。
debug-too-many-solutions = 这个棋盘的解太多，无法与程序的结果比对。请试试更小的 N。
debug-untested-boards = 日志显示程序中途不做检查就填满整个棋盘，却看不出哪些被接受了。请把解也输出。
debug-limit-time = 程序运行 { $seconds } 秒后被停止。
debug-limit-output = 程序输出 { $characters } 个字符后被停止。
debug-limit-depth = 程序在调用深度达到 { $depth } 层时被停止。
debug-limit-memory = 程序在需要超过 { $megabytes } MB 内存时被停止。
debug-limit-advice = 已记录的部分可以观看。请试试更小的 N。

debug-file-missing = 无法加载文件 { $url }。请把它放到该位置，或在属性“assets”中指明它所在的文件夹。
debug-file-forbidden = 此页面的内容安全策略（CSP）禁止加载 { $url }。请在其 { $directive } 中允许该文件。
debug-no-frame = 沙箱的框架未能启动。如果此页面设有内容安全策略（CSP），其 script-src 需要包含 'unsafe-inline' 或 Queens Lab 脚本的 nonce，并且不能要求 Trusted Types。
debug-no-worker = 沙箱无法启动 worker。此页面的内容安全策略（CSP）需要在 worker-src 中包含 blob:。
debug-no-script = 沙箱无法加载脚本。此页面的内容安全策略（CSP）需要在 script-src 中包含 blob:。
debug-no-start = 语言环境无法启动：{ $cause }
debug-slow-start = 语言环境在两分钟内未能启动。
debug-crashed = 解释器在程序运行时崩溃了。下次运行时会重新启动它。
debug-no-recording = 沙箱发来的内容不是运行记录，因此程序已被停止。
debug-disturbed = 程序干扰了自身的运行记录。
debug-runner-raised = 运行因 { $name } 而失败。请再试一次。

debug-style-unseen = 没有哪个变量显示出皇后被逐个放置，使用位掩码或局部搜索时就会这样。因此只评判输出。
debug-style-none-seen = 没有哪个变量显示出皇后：要么根本没有放置，要么棋盘保存在位掩码中。
debug-style-whole-boards = 它先填满整个棋盘，然后才检查。
debug-style-tests-before = 它逐{ level }进行，先检查格子，再放置皇后。
debug-style-tests-after = 它逐{ level }进行，先放置皇后，再做检查。
debug-style-own-order = 它按自己的顺序尝试格子。
debug-style-first = 它找到第一个解就停止。
debug-style-half = 它只搜索半个棋盘，因为另一半是其镜像。
debug-style-cut = 只显示搜索的开头部分：最多 { $lines } 行代码、{ $placements } 次放置。
debug-style-same-work = 它放置了 { $queens } 个皇后，与我们的搜索一样多。
debug-style-other-work = 它放置了 { $queens } 个皇后，而我们的搜索放置 { $ours } 个。

debug-reading-grid = `{ $name }` 被解读为网格，其中 { $value } 表示皇后，编号从 { $first } 起。
debug-reading-grid-positive = `{ $name }` 被解读为网格，其中大于 0 的数表示皇后，编号从 { $first } 起。
debug-reading-pairs = `{ $name }` 被解读为各皇后的行号和列号，编号从 { $first } 起。
debug-reading-each-call = 在每个尚未结束的调用中，`{ $name }` 被解读为其皇后的{ entry }号，编号从 { $first } 起。
debug-reading-vector = `{ $name }` 被解读为每{ level }皇后的{ entry }号，编号从 { $first } 起。
debug-reading-reversed = 新元素加在它的开头。
debug-reading-written = 最近赋值的元素之后的元素不计。
debug-reading-before = 只计 `{ $bound }` 之前的元素。
debug-pane-verdict = 结论
