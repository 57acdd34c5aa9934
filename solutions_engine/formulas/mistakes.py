"""What to tell a student about each named mistake on the sheet."""

from solutions_engine.text import T

DIAGNOSES: dict[str, T] = {
    # Sums and spreads
    "square-of-sum": T(
        "$sum_xx$ 是先平方再求和，不是和的平方。", "Square each value, then add: $sum_xx$ is not the square of the sum."
    ),
    "product-of-sums": T(
        "$sum_xy$ 是先相乘再求和，不是两个和的乘积。",
        "Multiply each pair, then add: $sum_xy$ is not the product of the sums.",
    ),
    "mean-n-1": T(
        "均值要除以 $n$，只有样本方差才除以 $n-1$。",
        "A mean divides by $n$. Only the sample variance divides by $n-1$.",
    ),
    "correction-without-n": T(
        "修正项漏乘了 $n$：应减去 $n xbar^2$、$n xbar ybar$ 或 $n ybar^2$。",
        "The correction lost its $n$: subtract $n xbar^2$, $n xbar ybar$ or $n ybar^2$.",
    ),
    "correction-not-squared": T(
        "修正项中的均值要平方，如 $n xbar^2$。", "The mean in the correction is squared, as in $n xbar^2$."
    ),
    "not-centred": T(
        "这是原始数据的和，还没有减去均值的修正项。",
        "That is the raw sum. The correction for the mean has still to be subtracted.",
    ),
    "n-times-variance": T(
        "样本方差的分母是 $n-1$，还原离差平方和也要乘 $n-1$。",
        "The sample variance divides by $n-1$, so multiply by $n-1$ to get the sum back.",
    ),
    "sd-not-squared": T("标准差要先平方才是方差。", "Square the standard deviation to get the variance."),
    "sd-divisor-n": T(
        "样本方差除以 $n-1$，这样才是无偏的；除以 $n$ 的是总体方差。",
        "A sample's variance divides by $n-1$, which makes it unbiased. A population's divides by $n$.",
    ),
    "population-n-1": T(
        "这些数据就是整个总体，应除以总体容量，不必减 1。",
        "These data are the whole population, so divide by its size, not by one less.",
    ),
    "no-square-root": T(
        "漏了开平方：你算出的是它的平方。", "The square root is missing: you found the square of the answer."
    ),
    "se-root-n-1": T(
        "$s$ 里已经用过 $n-1$，标准误是 $s/sqrt(n)$。",
        "The $n-1$ is already inside $s$. The standard error is $s/sqrt(n)$.",
    ),
    "se-over-n": T(
        "均值的标准误要除以 $sqrt(n)$，不是 $n$。", "The standard error of a mean divides by $sqrt(n)$, not by $n$."
    ),
    "sd-for-se": T(
        "$s$ 是单个观测的标准差；均值的标准误是 $s/sqrt(n)$。",
        "$s$ is the spread of one observation. The mean's standard error is $s/sqrt(n)$.",
    ),
    # The line
    "slope-over-lyy": T(
        "斜率的分母是 $lxx$；除以 $lyy$ 得到的是 x 对 y 回归的斜率。",
        "The slope divides by $lxx$. Dividing by $lyy$ regresses x on y.",
    ),
    "slope-upside-down": T("分子分母颠倒了：$b1 = lxy/lxx$。", "The fraction is upside down: $b1 = lxy/lxx$."),
    "slope-through-origin": T(
        "这是过原点回归的斜率。有截距时要用中心化的 $lxy$ 和 $lxx$。",
        "That is the slope through the origin. With an intercept, use the centred $lxy$ and $lxx$.",
    ),
    "sd-ratio-upside-down": T(
        "两个标准差放反了：$b1 = r sd_y/sd_x$。", "The standard deviations are swapped: $b1 = r sd_y/sd_x$."
    ),
    "intercept-sign": T(
        "符号错了：由 $ybar = b0 + b1 xbar$ 得 $b0 = ybar - b1 xbar$。",
        "Check the sign: $ybar = b0 + b1 xbar$ gives $b0 = ybar - b1 xbar$.",
    ),
    "means-swapped": T(
        "$xbar$ 与 $ybar$ 放反了：$b0 = ybar - b1 xbar$。", "The means are swapped: $b0 = ybar - b1 xbar$."
    ),
    "intercept-forgotten": T("代入回归方程时漏了截距 $b0$。", "You left the intercept $b0$ out of the line."),
    "coefficients-swapped": T(
        "截距与斜率放反了：与 x 相乘的是 $b1$。", "Intercept and slope are swapped: it is $b1$ that multiplies x."
    ),
    "residual-sign": T(
        "残差是观测值减拟合值，符号反了。", "A residual is observed minus fitted; your sign is reversed."
    ),
    # Standard errors
    "root-misses-lxx": T(
        "$lxx$ 也在根号里：$se_b1 = s/sqrt(lxx)$。", "$lxx$ is under the root too: $se_b1 = s/sqrt(lxx)$."
    ),
    "mse-for-s": T(
        "这里要用 $sqrt(mse)$，你用的是没有开方的 $mse$。", "This needs $sqrt(mse)$; you used $mse$ without its root."
    ),
    "s-for-mse": T(
        "根号里应是方差的估计 $mse$，你放的是它的平方根。",
        "Under the root goes the variance $mse$; you put its square root there.",
    ),
    "sse-for-mse": T(
        "你用的是 $sse$，还要除以自由度才是 $sigma^2$ 的估计。",
        "You used $sse$. Divide it by its degrees of freedom to estimate $sigma^2$.",
    ),
    "mse-for-sse": T(
        "方差区间的分子是平方和，不是均方。",
        "The interval for a variance has the sum of squares on top, not the mean square.",
    ),
    "raw-sum-for-lxx": T("分母应是中心化的 $lxx$，不是 $sum_xx$。", "Divide by the centred $lxx$, not by $sum_xx$."),
    "xbar-not-squared": T("$xbar$ 要平方：$1/n + xbar^2/lxx$。", "$xbar$ is squared: $1/n + xbar^2/lxx$."),
    "no-1-over-n": T(
        "漏了 $1/n$ 这一项，它来自 $ybar$ 的方差。", "The term $1/n$ is missing. It comes from the variance of $ybar$."
    ),
    "sigma-not-squared": T("方差里是 $sigma^2$，不是 $sigma$。", "A variance takes $sigma^2$, not $sigma$."),
    "covariance-sign": T("协方差的公式带负号，你漏了。", "The formula for this covariance has a minus sign."),
    "covariance-zero": T(
        "两者由同一批观测算出，一般是相关的，协方差不为 0。",
        "Both come from the same observations and are correlated: the covariance is not 0.",
    ),
    # Analysis of variance
    "df-n-1": T(
        "你用了 $n-1$。估计了两个参数，自由度是 $n-2$。", "You used $n-1$. Two parameters were fitted, so $df = n-2$."
    ),
    "df-n": T(
        "你用了 $n$。每估计一个参数，自由度就要减 1。", "You used $n$. Each fitted parameter costs a degree of freedom."
    ),
    "one-parameter-df": T(
        "你用了 $n-2$。这里只估计了一个参数，自由度是 $n-1$。",
        "You used $n-2$. Only one parameter was fitted here, so $df = n-1$.",
    ),
    "total-df-n": T(
        "总平方和是围绕 $ybar$ 计算的，自由度是 $n-1$。",
        "The total is measured about $ybar$, so it has $n-1$ degrees of freedom.",
    ),
    "regression-df": T(
        "只有一个自变量，回归的自由度是 1，不是 2。",
        "With one predictor the regression has 1 degree of freedom, not 2.",
    ),
    "regression-df-n-2": T(
        "$n-2$ 是残差的自由度；回归的自由度是 1。",
        "$n-2$ belongs to the error. The regression has 1 degree of freedom.",
    ),
    "mle-unbiased": T(
        "这是无偏估计。最大似然估计除以 $n$，是有偏的。",
        "That is the unbiased estimate. Maximum likelihood divides by $n$, and is biased.",
    ),
    "slope-not-squared": T("这里的斜率要平方。", "The slope is squared here."),
    "lxx-squared": T(
        "只有斜率要平方，x 的平方和不再平方。",
        "Only the slope is squared; the sum of squares of x is not squared again.",
    ),
    "ssr-sse-swapped": T(
        "回归平方和与残差平方和弄反了：前者是直线解释了的部分，后者是剩下的部分。",
        "The regression and error sums are swapped: the first is what the line explains, the second what it leaves.",
    ),
    "r-for-r2": T("这里要用 $r^2$，你用的是 $r$。", "This needs $r^2$; you used $r$."),
    "r2-for-r": T(
        "这是 $r2$，开平方并取斜率的符号才是 $r$。",
        "That is $r2$. Take its root, with the sign of the slope, to get $r$.",
    ),
    "r-without-root": T(
        "分母要开平方：$r = lxy/sqrt(lxx lyy)$。", "The denominator is under a root: $r = lxy/sqrt(lxx lyy)$."
    ),
    "r-sign": T("符号不对：$r$ 与斜率同号。", "The sign is wrong: $r$ has the sign of the slope."),
    "r2-unexplained": T(
        "这是未被解释的比例，用 1 减去它才是判定系数。", "That is the share left unexplained. Subtract it from 1."
    ),
    "r2-over-sse": T(
        "判定系数的分母是总平方和 $ssto$，不是 $sse$。", "$r2$ divides by the total $ssto$, not by $sse$."
    ),
    # Tests and intervals
    "normal-quantile": T(
        "你用了正态分位数（如 1.96）。$sigma$ 是估计的，应查 t 分布。",
        "You used a normal quantile such as 1.96. $sigma$ is estimated, so use t.",
    ),
    "two-se-rule": T(
        "“±2 个标准误”只是大样本的近似，应使用 t 分位数。",
        "Two standard errors is a large-sample rule. Use the t quantile.",
    ),
    "one-sided-quantile": T(
        "你用了单侧分位数。双侧时每一侧的尾部概率是 $alpha/2$。",
        "You used the one-sided quantile. With two sides, each tail holds $alpha/2$.",
    ),
    "two-sided-quantile": T(
        "这是单侧检验，$alpha$ 全在一侧，不必除以 2。",
        "This test has one tail, which holds all of $alpha$: do not halve it.",
    ),
    "f-half-alpha": T(
        "F 检验只在右侧拒绝，尾部概率是 $alpha$，不是 $alpha/2$。",
        "The F test rejects in the upper tail only, which holds $alpha$, not $alpha/2$.",
    ),
    "f-df-swapped": T(
        "F 的两个自由度放反了：分子的在前，分母的在后。",
        "F's degrees of freedom are swapped: the numerator's come first.",
    ),
    "t-over-variance": T("t 的分母是标准误，不是方差。", "t divides by the standard error, not by the variance."),
    "t-over-s": T(
        "t 的分母是该系数自己的标准误，不是 $s$。", "t divides by the coefficient's own standard error, not by $s$."
    ),
    "null-value-forgotten": T(
        "原假设的值不是 0，分子要先减去它。", "The null value is not 0: subtract it from the estimate first."
    ),
    "f-for-t": T("这是 F。$F = t^2$，还要开平方。", "That is F. Since $F = t^2$, take its root."),
    "t-for-f": T("这是 t。$F = t^2$，还要平方。", "That is t. Square it: $F = t^2$."),
    "f-without-df": T(
        "F 是均方之比：每个平方和都要先除以自己的自由度。",
        "F is a ratio of mean squares: divide each sum by its degrees of freedom first.",
    ),
    "f-upside-down": T(
        "分子分母颠倒了：误差的均方在分母上。", "The ratio is upside down: the error mean square goes below."
    ),
    "over-reduced-model": T(
        "分母应是全模型的均方误差，不是简化模型的。",
        "Divide by the full model's mean square, not by the reduced model's.",
    ),
    "p-one-tail": T(
        "这只是一侧的概率，双侧检验的 p 值要乘 2。", "That is one tail. A two-sided p-value is twice as large."
    ),
    "p-doubled": T(
        "F 检验的 p 值只取右尾，不乘 2。", "The p-value of an F test is the upper tail alone: do not double it."
    ),
    "p-normal": T(
        "你用了正态分布。$sigma$ 是估计的，应使用 t 分布。", "You used the normal law. $sigma$ is estimated, so use t."
    ),
    "margin-with-s": T(
        "半宽是 t 乘该系数的标准误，不是乘 $s$。",
        "The half-width is t times the coefficient's standard error, not times $s$.",
    ),
    "margin-with-variance": T(
        "半宽是 t 乘标准误，不是乘方差。", "The half-width is t times the standard error, not times the variance."
    ),
    # Prediction
    "xh-not-centred": T(
        "公式里是到均值的距离 $(xh - xbar)^2$，不是 $xh^2$。",
        "The formula takes the distance from the mean, $(xh - xbar)^2$, not $xh^2$.",
    ),
    "distance-not-squared": T("$xh - xbar$ 要平方。", "$xh - xbar$ is squared."),
    "mean-for-prediction": T(
        "这是针对均值的。新观测还有自己的误差，根号里要加 1（m 个的均值加 $1/m$）。",
        "That is for the mean response. A new y has its own error: add 1 under the root ($1/m$ for a mean of m).",
    ),
    "prediction-for-mean": T(
        "这是针对单个新观测的。估计均值时根号里不加 1。",
        "That is for one new observation. For the mean response there is no 1 under the root.",
    ),
    "s-alone": T(
        "$s$ 只反映新观测自身的误差，还要计入回归直线的估计误差。",
        "$s$ covers only the new observation's error. The fitted line is uncertain too.",
    ),
    "m-forgotten": T(
        "预测 m 个新观测的均值时，根号里的 1 要换成 $1/m$。",
        "For the mean of m new observations, the 1 under the root becomes $1/m$.",
    ),
    "all-over-m": T(
        "只有新观测自身的方差除以 $m$，回归直线的估计误差不变。",
        "Only the new observations' variance is divided by $m$; the line's uncertainty stays.",
    ),
    "control-without-error": T(
        "y 还有随机误差，两端都要留出 $u_crit s$ 的余量。",
        "y also has random error: leave a margin of $u_crit s$ at each end.",
    ),
    "control-widened": T(
        "余量的方向反了：控制范围应向内收窄。", "The margin goes the wrong way: it must narrow the range."
    ),
    # Residuals
    "xi-not-centred": T(
        "公式里是离差 $x_i - xbar$，不是 $x_i$ 本身。",
        "The formula takes the deviation $x_i - xbar$, not $x_i$ itself.",
    ),
    "leverage-ignored": T(
        "残差的方差比误差的小，要乘 $1 - h_ii$。",
        "A residual varies less than the error: the factor $1 - h_ii$ is missing.",
    ),
    "leverage-added": T(
        "残差用 $1 - h_ii$；加号属于新观测的预测误差。",
        "A residual takes $1 - h_ii$. The plus sign belongs to predicting a new observation.",
    ),
    "qq-unscaled": T(
        "这是标准正态分位数，还要乘 $sqrt(mse)$。", "That is the standard normal score. Multiply it by $sqrt(mse)$."
    ),
    "qq-position": T(
        "第 k 小的残差对应的概率是 $(k - 0.375)/(n + 0.25)$。",
        "The k-th smallest residual takes the probability $(k - 0.375)/(n + 0.25)$.",
    ),
    "pooled-df": T(
        "两组各估计了一个均值，合并方差除以 $n-2$。",
        "Each group has its own mean, so the pooled variance divides by $n-2$.",
    ),
    "group-sizes-forgotten": T(
        "分母漏了 $sqrt(1/bf_n1 + 1/bf_n2)$。", "The denominator lacks $sqrt(1/bf_n1 + 1/bf_n2)$."
    ),
    "bp-with-mse": T("Breusch-Pagan 统计量用 $sse/n$，不是 $mse$。", "Breusch-Pagan uses $sse/n$, not $mse$."),
    "bp-not-halved": T("分子的回归平方和要除以 2。", "The regression sum of squares on top is halved."),
    "bp-not-squared": T("分母 $sse/n$ 要平方。", "The denominator $sse/n$ is squared."),
    # Lack of fit
    "lack-of-fit-from-total": T(
        "失拟平方和是从 $sse$ 中扣除纯误差，不是从总平方和中扣除。",
        "Pure error is subtracted from $sse$, not from the total.",
    ),
    "pure-error-df": T(
        "每个水平估计一个均值，纯误差的自由度是 $n - c$。",
        "Each level has its own mean, so pure error has $n - c$ degrees of freedom.",
    ),
    "lack-of-fit-df": T(
        "失拟的自由度是水平数减去直线的参数个数。",
        "Lack of fit has as many degrees of freedom as levels, less one for each coefficient of the line.",
    ),
    "lack-of-fit-over-mse": T(
        "失拟检验的分母是纯误差均方 $mspe$，不是 $mse$。", "The lack of fit test divides by $mspe$, not by $mse$."
    ),
    # Transformations
    "box-cox-unscaled": T(
        "还要用几何平均数标准化，不同 λ 的残差平方和才能比较。",
        "Scale by the geometric mean, or the error sums of different powers cannot be compared.",
    ),
    "box-cox-bare-power": T(
        "这只是 y 的幂，还要减 1 并用 λ 和几何平均数标准化。",
        "That is the bare power of y. Subtract 1, then scale by λ and the geometric mean.",
    ),
    # Simultaneous intervals
    "not-simultaneous": T(
        "这是单个区间的乘数。要使各区间同时成立，乘数必须更大。",
        "That multiplier is for one interval. Intervals that hold together need a larger one.",
    ),
    "bonferroni-one-sided": T(
        "每个区间分到 $alpha/g$，再分给两侧，每侧是 $alpha/(2 g)$。",
        "Each interval gets $alpha/g$, shared by two tails: $alpha/(2 g)$ in each.",
    ),
    "multiplier-without-count": T(
        "根号里的 F 分位数还要乘它的分子自由度。",
        "Under the root, the F quantile is multiplied by its first degrees of freedom.",
    ),
    "band-df": T(
        "置信带涉及两个系数，F 的分子自由度是 2。",
        "The band rests on two coefficients, so F has 2 degrees of freedom on top.",
    ),
    # One coefficient
    "origin-centred": T(
        "这是有截距模型的公式。截距不需估计时不作中心化，用 $sum_xx$ 这类原始的和。",
        "That formula is for a fitted intercept. Without one nothing is centred: use raw sums such as $sum_xx$.",
    ),
    "origin-1-over-n": T(
        "$1/n$ 来自截距的估计，这个模型里没有这一项。",
        "The $1/n$ comes from fitting an intercept, so this model has none.",
    ),
    "ratio-of-means": T(
        "$ybar/xbar$ 不是最小二乘估计：这里的直线不一定过均值点。",
        "$ybar/xbar$ is not the least squares slope: this line need not pass through the means.",
    ),
    "weights-ignored": T(
        "各观测的方差不同，每一项都要乘权 $w_i$。", "The variances differ, so every term takes its weight $w_i$."
    ),
    "known-intercept-ignored": T(
        "要先从 y 中减去已知的截距，再作过原点的回归。",
        "Subtract the known intercept from y before fitting through the origin.",
    ),
}
