<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Studio</name>
    <message>
        <source>SolarFlow&apos;s window.</source>
        <translation>SolarFlow 的窗口。</translation>
    </message>
    <message>
        <source>A data set, a model, a run, a workspace, or raw files to import. Without one, what was open last, or the demo.</source>
        <translation>数据集、模型、训练任务、工作区或要导入的原始文件。未指定时，打开上次的内容或演示。</translation>
    </message>
    <message>
        <source>The page to show.</source>
        <translation>要显示的页面。</translation>
    </message>
    <message>
        <source>The page&apos;s tab to show, counted from 1.</source>
        <translation>要显示的页面标签页，从 1 开始计数。</translation>
    </message>
    <message>
        <source>Save a picture of the finished window, and exit.</source>
        <translation>窗口绘制完成后保存截图并退出。</translation>
    </message>
    <message>
        <source>Let the picture replace a file.</source>
        <translation>允许截图覆盖已有文件。</translation>
    </message>
    <message>
        <source>The window&apos;s size.</source>
        <translation>窗口的大小。</translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation>system、light 或 dark。</translation>
    </message>
    <message>
        <source>system, en, de or zh.</source>
        <translation>system、en、de 或 zh。</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N.</source>
        <translation>auto、cpu、cuda 或 cuda:N。</translation>
    </message>
    <message>
        <source>There is no display. Log in with one, or pass --screenshot FILE.png.</source>
        <translation>没有可用的显示环境。请登录图形界面，或指定 --screenshot FILE.png。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another file, or pass --overwrite.</source>
        <translation>%1 已存在。请选择其他文件，或指定 --overwrite。</translation>
    </message>
    <message>
        <source>The page %1 has no tab &apos;%2&apos;.</source>
        <translation>页面 %1 没有标签页“%2”。</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;. Use one of %3.</source>
        <translation>--%1 不能为“%2”。请使用以下之一：%3。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder.</source>
        <translation>无法写入 %1：%2。请检查文件夹。</translation>
    </message>
</context>
<context>
    <name>solarflow::AnalysePage</name>
    <message>
        <source>Simulated scenes</source>
        <translation>模拟场景</translation>
    </message>
    <message>
        <source>These scenes come from SolarFlow&apos;s simulator. Scores on them say little about scores on real data.</source>
        <translation>这些场景来自 SolarFlow 的模拟器，其评分难以代表真实数据上的评分。</translation>
    </message>
    <message>
        <source>Models learned from simulated data</source>
        <translation>模型由模拟数据训练</translation>
    </message>
    <message>
        <source>Fine-tune them on real data before relying on their numbers.</source>
        <translation>请先用真实数据微调这些模型，再采信其数值。</translation>
    </message>
    <message>
        <source>† Trained on these scenes</source>
        <translation>† 训练时用过这些场景</translation>
    </message>
    <message>
        <source>A model marked † has seen some of these days, so its scores flatter it.</source>
        <translation>标有 † 的模型见过其中部分日期的数据，因此评分偏于乐观。</translation>
    </message>
    <message>
        <source>LPIPS and FID</source>
        <translation>LPIPS 和 FID</translation>
    </message>
    <message>
        <source>Fetch them</source>
        <translation>下载权重</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>使用文件夹…</translation>
    </message>
    <message>
        <source>There is nothing to show.</source>
        <translation>没有可显示的内容。</translation>
    </message>
    <message>
        <source>Which model is better?</source>
        <translation>哪个模型更好？</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员数</translation>
    </message>
    <message>
        <source>With several seeds, the scores include the ensemble&apos;s CRPS, spread and ranks.</source>
        <translation>使用多个随机种子时，评分还包括集合的 CRPS、离散度和秩。</translation>
    </message>
    <message>
        <source> members</source>
        <translation> 个成员</translation>
    </message>
    <message>
        <source>No ensemble</source>
        <translation>不使用集合</translation>
    </message>
    <message>
        <source>These run large pretrained networks, and take several times as long as all else.</source>
        <translation>这些指标需要运行大型预训练网络，耗时是其余全部计算的数倍。</translation>
    </message>
    <message>
        <source>Scoring the first scenes…</source>
        <translation>正在为首批场景评分…</translation>
    </message>
    <message>
        <source>%1: %v of %m</source>
        <translation>%1：%v / %m</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The weights for LPIPS and FID</source>
        <translation>LPIPS 和 FID 的权重</translation>
    </message>
</context>
<context>
    <name>solarflow::AnalysisRunner</name>
    <message>
        <source>Scoring</source>
        <translation>正在评分</translation>
    </message>
    <message>
        <source>%1 lacks the pretrained weights for %2, which come from their publishers (up to 650 MB).</source>
        <translation>%1 缺少 %2 的预训练权重，这些权重需从其发布方获取（最多 650 MB）。</translation>
    </message>
    <message>
        <source>FID</source>
        <translation>FID</translation>
    </message>
    <message>
        <source>LPIPS</source>
        <translation>LPIPS</translation>
    </message>
    <message>
        <source>LPIPS and FID</source>
        <translation>LPIPS 和 FID</translation>
    </message>
</context>
<context>
    <name>solarflow::AnalysisTabs</name>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>复杂度</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>观测站</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面观测</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>分析项目</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 · %2 · samples: %3 · seed %4.</source>
        <translation>%1 · %2 · 样本数：%3 · 种子 %4。</translation>
    </message>
    <message>
        <source>%1 split</source>
        <translation>%1划分</translation>
    </message>
    <message>
        <source>All splits</source>
        <translation>全部划分</translation>
    </message>
    <message>
        <source>all sites</source>
        <translation>全部站点</translation>
    </message>
    <message>
        <source>No sample of this site has been scored.</source>
        <translation>此站点还没有已评分的样本。</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>SSIM and PSNR take the range of values to be %1. Written by %2.</source>
        <translation>SSIM 和 PSNR 采用的数值范围为 %1。由 %2 生成。</translation>
    </message>
    <message>
        <source>Evaluation on %1</source>
        <translation>在 %1 上的评估</translation>
    </message>
</context>
<context>
    <name>solarflow::Banner</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>solarflow::Calendar</name>
    <message>
        <source>Coverage by day and hour</source>
        <translation>按日期和小时的覆盖情况</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation>%1，%2 · %3</translation>
    </message>
    <message>
        <source>Dropped otherwise</source>
        <translation>因其他原因剔除</translation>
    </message>
    <message>
        <source>0 UTC</source>
        <translation>0 UTC</translation>
    </message>
</context>
<context>
    <name>solarflow::ChannelsView</name>
    <message>
        <source>Histograms</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Reading samples…</source>
        <translation>正在读取样本…</translation>
    </message>
    <message numerus="yes">
        <source>From %n sample(s).</source>
        <translation>
            <numerusform>基于 %n 个样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>%1% missing</source>
        <translation>缺失 %1%</translation>
    </message>
    <message>
        <source>% of cells</source>
        <translation>格点占比（%）</translation>
    </message>
    <message>
        <source>Missing everywhere</source>
        <translation>全部缺失</translation>
    </message>
</context>
<context>
    <name>solarflow::ComparePage</name>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>卷帘</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Ways to compare</source>
        <translation>对比方式</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>第二个模型</translation>
    </message>
    <message>
        <source>Divider</source>
        <translation>分隔线</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员数</translation>
    </message>
    <message>
        <source> members</source>
        <translation> 个成员</translation>
    </message>
    <message>
        <source>Click a map to move the transect, or hold Shift and drag to draw one.</source>
        <translation>单击地图可移动剖线，按住 Shift 并拖动可绘制剖线。</translation>
    </message>
</context>
<context>
    <name>solarflow::Comparisons</name>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This model cannot run here.</source>
        <translation>此模型无法在此运行。</translation>
    </message>
    <message>
        <source>MAE %1 · RMSE %2</source>
        <translation>MAE %1 · RMSE %2</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Bias %1 · SSIM %2</source>
        <translation>偏差 %1 · SSIM %2</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>Mean absolute difference %1</source>
        <translation>平均绝对差 %1</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>Mean %1 · CRPS %2</source>
        <translation>均值 %1 · CRPS %2</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>%1 的均值</translation>
    </message>
    <message>
        <source>Transect from %1 to %2</source>
        <translation>从 %1 到 %2 的剖线</translation>
    </message>
    <message>
        <source>Distance (km)</source>
        <translation>距离（km）</translation>
    </message>
    <message>
        <source>Distance (cells)</source>
        <translation>距离（格点）</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
</context>
<context>
    <name>solarflow::ComplexityView</name>
    <message>
        <source>Over %1: r = %2</source>
        <translation>相对于 %1：r = %2</translation>
    </message>
    <message>
        <source>Scene complexity</source>
        <translation>场景复杂度</translation>
    </message>
    <message>
        <source>Gain in MAE (%1)</source>
        <translation>MAE 改进量（%1）</translation>
    </message>
    <message>
        <source>Complexity needs the satellite channels.</source>
        <translation>计算复杂度需要卫星通道。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Binned mean ± standard error</source>
        <translation>分箱均值 ± 标准误</translation>
    </message>
    <message>
        <source>Choose a second model to compare with.</source>
        <translation>请选择第二个模型进行对比。</translation>
    </message>
    <message>
        <source>What %1 gains on each sample</source>
        <translation>%1 在各样本上的改进量</translation>
    </message>
</context>
<context>
    <name>solarflow::ConditionsView</name>
    <message>
        <source>MAE (%1)</source>
        <translation>MAE（%1）</translation>
    </message>
    <message>
        <source>This data set has no such channel.</source>
        <translation>此数据集没有该通道。</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Error by the sun&apos;s zenith angle</source>
        <translation>误差随太阳天顶角的变化</translation>
    </message>
    <message>
        <source>Zenith angle (°)</source>
        <translation>天顶角（°）</translation>
    </message>
    <message>
        <source>Error by cloud fraction</source>
        <translation>误差随云量的变化</translation>
    </message>
    <message>
        <source>Cloud fraction</source>
        <translation>云量</translation>
    </message>
    <message>
        <source>Error by month</source>
        <translation>各月误差</translation>
    </message>
    <message>
        <source>Error by local solar time</source>
        <translation>误差随地方太阳时的变化</translation>
    </message>
    <message>
        <source>Mean solar time (h)</source>
        <translation>平太阳时（h）</translation>
    </message>
</context>
<context>
    <name>solarflow::DataPage</name>
    <message>
        <source>Simulated scenes</source>
        <translation>模拟场景</translation>
    </message>
    <message>
        <source>These scenes come from SolarFlow&apos;s simulator.</source>
        <translation>这些场景来自 SolarFlow 的模拟器。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Get data</source>
        <translation>获取数据</translation>
    </message>
    <message>
        <source>Views of the data</source>
        <translation>数据视图</translation>
    </message>
    <message>
        <source>What was read?</source>
        <translation>读取了什么？</translation>
    </message>
    <message>
        <source>These scenes are simulated.</source>
        <translation>这些场景是模拟的。</translation>
    </message>
</context>
<context>
    <name>solarflow::DaySlides</name>
    <message>
        <source>Scene %1 of %2. Each is predicted on its own.</source>
        <translation>第 %1 个场景，共 %2 个。各场景均单独预测。</translation>
    </message>
    <message>
        <source>The mean absolute error is %1, and the baseline&apos;s %2.</source>
        <translation>平均绝对误差为 %1，基线的为 %2。</translation>
    </message>
    <message>
        <source>The model moved the baseline by %1 on average.</source>
        <translation>模型相对基线的平均改变量为 %1。</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>平均绝对误差</translation>
    </message>
    <message>
        <source>Mean of the map</source>
        <translation>全图均值</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
</context>
<context>
    <name>solarflow::Diagnostics</name>
    <message>
        <source>Diagnostics</source>
        <translation>诊断信息</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>复制(&amp;P)</translation>
    </message>
</context>
<context>
    <name>solarflow::DownloadGuide</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save the script…</source>
        <translation>保存脚本(&amp;S)…</translation>
    </message>
    <message>
        <source>The ERA5 request</source>
        <translation>ERA5 请求</translation>
    </message>
    <message>
        <source>Save the ERA5 request</source>
        <translation>保存 ERA5 请求</translation>
    </message>
    <message>
        <source>1. SolarCube, to train and score</source>
        <translation>1. SolarCube，用于训练和评分</translation>
    </message>
    <message>
        <source>From %1, take SolarCube_sitelist.csv, one SolarCube_2018_N.zip of about 2 GB for each tile, and SolarCube_insitu.csv for the stations.</source>
        <translation>请从 %1 下载 SolarCube_sitelist.csv、每个图块对应的 SolarCube_2018_N.zip（各约 2 GB），以及观测站数据 SolarCube_insitu.csv。</translation>
    </message>
    <message>
        <source>2. ERA5</source>
        <translation>2. ERA5</translation>
    </message>
    <message>
        <source>Choose among the paper&apos;s tiles, or give a region of your own, and run the script.</source>
        <translation>请从论文的图块中选择，或自行指定区域，然后运行脚本。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>North, west, south, east</source>
        <translation>北、西、南、东</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>区域(&amp;R)</translation>
    </message>
    <message>
        <source>F&amp;irst day</source>
        <translation>起始日期(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Last day</source>
        <translation>结束日期(&amp;L)</translation>
    </message>
    <message>
        <source>3. Import</source>
        <translation>3. 导入</translation>
    </message>
    <message>
        <source>Put the files in one folder, and drop it on this window.</source>
        <translation>请将文件放入同一文件夹，再将其拖放到此窗口。</translation>
    </message>
</context>
<context>
    <name>solarflow::DroppedView</name>
    <message>
        <source>Tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Dropped samples</source>
        <translation>已剔除的样本</translation>
    </message>
</context>
<context>
    <name>solarflow::ErrorsView</name>
    <message>
        <source>Worst scenes</source>
        <translation>最差场景</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Mean error (model − reference) at %1; samples: %2</source>
        <translation>%1 的平均误差（模型 − 参考）；样本数：%2</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
</context>
<context>
    <name>solarflow::ExamplesView</name>
    <message>
        <source>% of the range under the reference</source>
        <translation>占参考图下方所示范围的百分比（%）</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The middle scene of each site, with MAE / RMSE</source>
        <translation>各站点居中的场景及其 MAE / RMSE</translation>
    </message>
</context>
<context>
    <name>solarflow::ExplorePage</name>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This model cannot run here.</source>
        <translation>此模型无法在此运行。</translation>
    </message>
    <message>
        <source>Run it anyway</source>
        <translation>仍然运行</translation>
    </message>
</context>
<context>
    <name>solarflow::ExportDialog</name>
    <message>
        <source>Dar&amp;k background</source>
        <translation>深色背景(&amp;K)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>To fit</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Copy the co&amp;mmand</source>
        <translation>复制命令(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>内容(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>Wi&amp;dth</source>
        <translation>宽度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>分辨率(&amp;R)</translation>
    </message>
    <message>
        <source>This slide</source>
        <translation>此幻灯片</translation>
    </message>
    <message>
        <source>Film: %1</source>
        <translation>视频：%1</translation>
    </message>
    <message>
        <source>The scene&apos;s fields, with every level</source>
        <translation>场景的各个场，含每一级</translation>
    </message>
    <message>
        <source>PDF, with real text</source>
        <translation>PDF，保留文本</translation>
    </message>
    <message>
        <source>CSV of its numbers</source>
        <translation>CSV，图中的数值</translation>
    </message>
    <message>
        <source>One column, %1 mm</source>
        <translation>单栏，%1 mm</translation>
    </message>
    <message>
        <source>One and a half columns, %1 mm</source>
        <translation>一栏半，%1 mm</translation>
    </message>
    <message>
        <source>Two columns, %1 mm</source>
        <translation>双栏，%1 mm</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>其他尺寸</translation>
    </message>
    <message>
        <source>%1 mm wide in print</source>
        <translation>印刷宽度 %1 mm</translation>
    </message>
</context>
<context>
    <name>solarflow::Figure</name>
    <message>
        <source>Export this figure</source>
        <translation>导出此图</translation>
    </message>
</context>
<context>
    <name>solarflow::Filmstrip</name>
    <message>
        <source>Steps</source>
        <translation>各步</translation>
    </message>
</context>
<context>
    <name>solarflow::GroundView</name>
    <message>
        <source>Against the pyranometer</source>
        <translation>与总辐射表对比</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>观测站</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Pyranometer</source>
        <translation>总辐射表</translation>
    </message>
    <message>
        <source>Satellite reference</source>
        <translation>卫星参考</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>MAE
W/m²</source>
        <translation>MAE
W/m²</translation>
    </message>
    <message>
        <source>RMSE
W/m²</source>
        <translation>RMSE
W/m²</translation>
    </message>
    <message>
        <source>Bias
W/m²</source>
        <translation>偏差
W/m²</translation>
    </message>
    <message>
        <source>Daily MAE
kWh/m²</source>
        <translation>日总量 MAE
kWh/m²</translation>
    </message>
    <message>
        <source>Daily bias
kWh/m²</source>
        <translation>日总量偏差
kWh/m²</translation>
    </message>
    <message>
        <source>Against the pyranometer at %1: %2, %3</source>
        <translation>与 %1 的总辐射表对比：%2，%3</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole day(s)</source>
        <translation>
            <numerusform>%n 个完整日</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily totals</source>
        <translation>日总量</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Irradiation (kWh/m²)</source>
        <translation>辐照量（kWh/m²）</translation>
    </message>
    <message>
        <source>No day has been scored from morning to evening.</source>
        <translation>还没有哪一天从早到晚都已评分。</translation>
    </message>
    <message>
        <source>Hour by hour</source>
        <translation>逐小时</translation>
    </message>
    <message>
        <source>Daylight hours of the scored days</source>
        <translation>已评分日期的白天时段</translation>
    </message>
    <message>
        <source>Irradiance (W/m²)</source>
        <translation>辐照度（W/m²）</translation>
    </message>
    <message>
        <source>No station has a value for a scored sample here.</source>
        <translation>此处已评分的样本都没有对应的观测站数值。</translation>
    </message>
</context>
<context>
    <name>solarflow::ImportAssistant</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Coarse field</source>
        <translation>粗分辨率场</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>找到的内容</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>添加文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>Files to import</source>
        <translation>要导入的文件</translation>
    </message>
    <message>
        <source>A&amp;dd files…</source>
        <translation>添加文件(&amp;D)…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message>
        <source>Data set&apos;s folder</source>
        <translation>数据集文件夹</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>导入到</translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation>正在查找文件</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格点</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>SolarCube</source>
        <translation>SolarCube</translation>
    </message>
    <message>
        <source>Reference and conditions</source>
        <translation>参考和条件</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper&apos;s samples</source>
        <translation>论文的样本</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Arrays and images</source>
        <translation>数组和图像</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>观测站</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>地面真值</translation>
    </message>
    <message>
        <source>%1 × %2 at %3°</source>
        <translation>%1 × %2，格距 %3°</translation>
    </message>
    <message>
        <source>Add ERA5 as GRIB or NetCDF, and with it any of SolarCube, other NetCDF on a latitude-longitude grid, and station files; or the paper&apos;s folders of samples; or arrays or images. Files can also be dropped here.</source>
        <translation>请添加 GRIB 或 NetCDF 格式的 ERA5，并可一同添加 SolarCube、经纬度网格上的其他 NetCDF 和观测站文件；也可以添加论文的样本文件夹，或者数组或图像。文件也可直接拖放到此处。</translation>
    </message>
    <message>
        <source>Checking the choices…</source>
        <translation>正在检查选项…</translation>
    </message>
    <message>
        <source>How it will be read</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未采用</translation>
    </message>
    <message numerus="yes">
        <source>Ready to import %n sample(s).</source>
        <translation>
            <numerusform>已就绪，可导入 %n 个样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready to import %n tile(s), %1.</source>
        <translation>
            <numerusform>已就绪，可导入 %n 个图块，时段为 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>solarflow::ImportForm</name>
    <message>
        <source>Go on if sources are hours apart</source>
        <translation>数据源相差数小时也继续</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>导入范围</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>图块(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>边界框(&amp;B)</translation>
    </message>
    <message>
        <source>All, or N, W, S, E</source>
        <translation>全部，或 北, 西, 南, 东</translation>
    </message>
    <message>
        <source>F&amp;rom</source>
        <translation>起始(&amp;R)</translation>
    </message>
    <message>
        <source>The first day, or 2018-06-01</source>
        <translation>第一天，或如 2018-06-01</translation>
    </message>
    <message>
        <source>T&amp;o</source>
        <translation>结束(&amp;O)</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>最后一天</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>&amp;Coarse field</source>
        <translation>粗分辨率场(&amp;C)</translation>
    </message>
    <message>
        <source>R&amp;eference</source>
        <translation>参考(&amp;E)</translation>
    </message>
    <message>
        <source>More co&amp;nditions</source>
        <translation>更多条件(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Pairing</source>
        <translation>配对方式(&amp;P)</translation>
    </message>
    <message>
        <source>Aligned hours</source>
        <translation>小时对齐</translation>
    </message>
    <message>
        <source>The paper&apos;s: an hour early</source>
        <translation>论文方式：提前一小时</translation>
    </message>
    <message>
        <source>Thresholds and grid</source>
        <translation>阈值和网格</translation>
    </message>
    <message>
        <source>The station&apos;s table</source>
        <translation>观测站数据表</translation>
    </message>
    <message>
        <source>A time is</source>
        <translation>时间表示</translation>
    </message>
    <message>
        <source>As the table says</source>
        <translation>以表中说明为准</translation>
    </message>
    <message>
        <source>Its period&apos;s start</source>
        <translation>时段起点</translation>
    </message>
    <message>
        <source>Its period&apos;s middle</source>
        <translation>时段中点</translation>
    </message>
    <message>
        <source>Its period&apos;s end</source>
        <translation>时段终点</translation>
    </message>
    <message>
        <source>An instant</source>
        <translation>瞬时</translation>
    </message>
    <message>
        <source>UTC offset</source>
        <translation>UTC 偏移</translation>
    </message>
    <message>
        <source>Hours ahead of UTC</source>
        <translation>比 UTC 快的小时数</translation>
    </message>
    <message>
        <source>Station at</source>
        <translation>观测站位置</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>纬度, 经度</translation>
    </message>
    <message>
        <source>Arrays and images</source>
        <translation>数组和图像</translation>
    </message>
    <message>
        <source>The files are</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Fine fields, to learn and score</source>
        <translation>高分辨率场，用于训练和评分</translation>
    </message>
    <message>
        <source>Coarse fields, to enlarge</source>
        <translation>粗分辨率场，用于放大</translation>
    </message>
    <message>
        <source>HDF5 array</source>
        <translation>HDF5 数组</translation>
    </message>
    <message>
        <source>The only one, or tensor</source>
        <translation>唯一的数组，或 tensor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Such as vorticity</source>
        <translation>例如 vorticity</translation>
    </message>
    <message>
        <source>By names and units</source>
        <translation>按名称和单位判断</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 at %2°</source>
        <translation>%1，格距 %2°</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>solarflow::Inspector</name>
    <message>
        <source>Determines the noise that the flow starts from.</source>
        <translation>决定流的初始噪声。</translation>
    </message>
    <message>
        <source>Literal (equation 23)</source>
        <translation>按原式（公式 23）</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>锚定</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>种子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Update rule</source>
        <translation>更新规则(&amp;U)</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>基线 %1</translation>
    </message>
    <message>
        <source>no reference</source>
        <translation>无参考</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
</context>
<context>
    <name>solarflow::LinkedMaps</name>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show the whole tile</source>
        <translation>显示整个图块</translation>
    </message>
    <message>
        <source>Pixel to the north</source>
        <translation>北侧像素</translation>
    </message>
    <message>
        <source>Pixel to the south</source>
        <translation>南侧像素</translation>
    </message>
    <message>
        <source>Pixel to the west</source>
        <translation>西侧像素</translation>
    </message>
    <message>
        <source>Pixel to the east</source>
        <translation>东侧像素</translation>
    </message>
    <message>
        <source>No pixel</source>
        <translation>取消选择像素</translation>
    </message>
</context>
<context>
    <name>solarflow::MainWindow</name>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>solarflow::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open folder…</source>
        <translation>打开文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a data set, a run or raw files</source>
        <translation>打开数据集、训练任务或原始文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;model…</source>
        <translation>打开模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Models (*.safetensors *.pt *.pth)</source>
        <translation>模型 (*.safetensors *.pt *.pth)</translation>
    </message>
    <message>
        <source>Open &amp;workspace…</source>
        <translation>打开工作区(&amp;W)…</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Workspaces (*.solarflow)</source>
        <translation>工作区 (*.solarflow)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>打开演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save workspace</source>
        <translation>保存工作区(&amp;S)</translation>
    </message>
    <message>
        <source>Save workspace &amp;as…</source>
        <translation>工作区另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Copy the command</source>
        <translation>复制命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Colour &amp;ranges…</source>
        <translation>色标范围(&amp;R)…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言将在下次启动时切换。</translation>
    </message>
    <message>
        <source>Start again now</source>
        <translation>立即重新启动</translation>
    </message>
    <message>
        <source>Present this &amp;scene</source>
        <translation>放映此场景(&amp;S)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Present the &amp;playlist</source>
        <translation>放映播放列表(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Bookmark this scene</source>
        <translation>为此场景添加书签(&amp;B)</translation>
    </message>
    <message>
        <source>Bookmarked %1.</source>
        <translation>已为 %1 添加书签。</translation>
    </message>
    <message>
        <source>&amp;Edit the playlist…</source>
        <translation>编辑播放列表(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Diagnostics</source>
        <translation>诊断信息(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;About SolarFlow</source>
        <translation>关于 SolarFlow(&amp;A)</translation>
    </message>
    <message>
        <source>About SolarFlow</source>
        <translation>关于 SolarFlow</translation>
    </message>
    <message>
        <source>%1 downscales surface solar radiation.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.

Coastlines and borders: Natural Earth. Colour maps: Fabio Crameri. The German and Chinese texts are model-translated.</source>
        <translation>%1 用于地表太阳辐射降尺度。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。

海岸线和边界：Natural Earth。色表：Fabio Crameri。德文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>The Train page&apos;s figures can only be exported from the window.</source>
        <translation>“训练”页面的图只能从窗口中导出。</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>放映时</translation>
    </message>
</context>
<context>
    <name>solarflow::ModelChooser</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The model that the others are compared with</source>
        <translation>与其他模型对比的主模型</translation>
    </message>
    <message numerus="yes">
        <source>against %n model(s)</source>
        <translation>
            <numerusform>对比 %n 个模型</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>solarflow::NewRunPanel</name>
    <message>
        <source>The training split</source>
        <translation>训练划分</translation>
    </message>
    <message>
        <source>All samples (unvalidated)</source>
        <translation>全部样本（不验证）</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation>论文配置</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>&amp;Learn from</source>
        <translation>训练数据(&amp;L)</translation>
    </message>
    <message>
        <source>Start f&amp;rom</source>
        <translation>初始权重(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>预设(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation>文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Estimate</source>
        <translation>估算(&amp;E)</translation>
    </message>
    <message>
        <source>Trying a few steps…</source>
        <translation>正在试运行几步…</translation>
    </message>
    <message>
        <source>Slurm script…</source>
        <translation>Slurm 脚本…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>The study&apos;s runs appear here as they begin. Its report will be %1.</source>
        <translation>实验中的训练任务开始后会显示在此处。实验报告将保存为 %1。</translation>
    </message>
    <message>
        <source>%1: %2 training and %3 validation samples</source>
        <translation>%1：%2 个训练样本，%3 个验证样本</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>随机权重</translation>
    </message>
    <message>
        <source>Estimate tries a few steps to tell the run&apos;s time and memory.</source>
        <translation>“估算”会试运行几步，以估计训练任务所需的时间和内存。</translation>
    </message>
    <message>
        <source>Save a Slurm script</source>
        <translation>保存 Slurm 脚本</translation>
    </message>
    <message>
        <source>Saved %1. Check the paths at its top, then submit it with sbatch.</source>
        <translation>已保存 %1。请检查脚本开头的路径，然后用 sbatch 提交。</translation>
    </message>
</context>
<context>
    <name>solarflow::Opener</name>
    <message>
        <source>Converting %1</source>
        <translation>正在转换 %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n scene(s) into %1.</source>
        <translation>
            <numerusform>已将 %n 个场景导入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The Data page shows what was read and left out.</source>
        <translation>“数据”页面会显示已读取和未采用的内容。</translation>
    </message>
    <message>
        <source>%1 needs other inputs, so %2 is selected.</source>
        <translation>%1 需要其他输入，因此已改选 %2。</translation>
    </message>
</context>
<context>
    <name>solarflow::OverviewView</name>
    <message>
        <source>How it was read</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未采用</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>时滞</translation>
    </message>
    <message>
        <source>The mean day at the stations</source>
        <translation>观测站处的平均日变化</translation>
    </message>
    <message>
        <source>The mean day</source>
        <translation>平均日变化</translation>
    </message>
    <message numerus="yes">
        <source>Mean solar time (h), from %n sample(s)</source>
        <translation>
            <numerusform>平太阳时（h），基于 %n 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading samples…</source>
        <translation>正在读取样本…</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Pyranometer</source>
        <translation>总辐射表</translation>
    </message>
</context>
<context>
    <name>solarflow::PlaylistDialog</name>
    <message>
        <source>Playlist</source>
        <translation>播放列表</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>No bookmarks yet. Choose a scene in the window, and bookmark it.</source>
        <translation>还没有书签。请在窗口中选择一个场景并添加书签。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>It is shown on the slides.</source>
        <translation>将显示在幻灯片上。</translation>
    </message>
    <message>
        <source>&amp;Go there</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>后移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Show as</source>
        <translation>显示为(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>备注(&amp;N)</translation>
    </message>
</context>
<context>
    <name>solarflow::Plot</name>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
</context>
<context>
    <name>solarflow::PresentPage</name>
    <message>
        <source>Presentation</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>上一个书签</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一个书签</translation>
    </message>
    <message>
        <source>Show the reference or the baseline</source>
        <translation>显示参考或基线</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Look from higher up</source>
        <translation>抬高视角</translation>
    </message>
    <message>
        <source>Look from lower down</source>
        <translation>降低视角</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>清屏</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>solarflow::RangesDialog</name>
    <message>
        <source>Colour ranges</source>
        <translation>色标范围</translation>
    </message>
    <message>
        <source>By scene</source>
        <translation>随场景</translation>
    </message>
    <message>
        <source>&amp;Lowest value</source>
        <translation>最小值(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Highest value</source>
        <translation>最大值(&amp;H)</translation>
    </message>
    <message>
        <source>Largest &amp;error</source>
        <translation>最大误差(&amp;E)</translation>
    </message>
    <message>
        <source>Give both values, the lowest first, or neither. The largest error must be above zero.</source>
        <translation>请同时填写两个值（较小的在前），或都不填。最大误差必须大于零。</translation>
    </message>
</context>
<context>
    <name>solarflow::RunPlots</name>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>MAE (%1)</source>
        <translation>MAE（%1）</translation>
    </message>
    <message>
        <source>This run holds no samples out.</source>
        <translation>此训练任务没有留出样本。</translation>
    </message>
    <message>
        <source>No validation yet.</source>
        <translation>尚未验证。</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Loss (standardised)</source>
        <translation>损失（标准化）</translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation>尚无训练步。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Latest validation by level</source>
        <translation>最近一次验证的各级结果</translation>
    </message>
    <message>
        <source>Level (0 is the generator)</source>
        <translation>级（0 为生成器）</translation>
    </message>
</context>
<context>
    <name>solarflow::RunPreview</name>
    <message>
        <source>The best model so far</source>
        <translation>目前最佳的模型</translation>
    </message>
    <message>
        <source>A scene appears here after the first checkpoint.</source>
        <translation>保存第一个检查点后，此处会显示一个场景。</translation>
    </message>
    <message>
        <source>%1, %2, after %3 steps: MAE %4.</source>
        <translation>%1，%2，训练 %3 步后：MAE %4。</translation>
    </message>
    <message>
        <source>The scene is simulated.</source>
        <translation>该场景是模拟的。</translation>
    </message>
    <message>
        <source>The model learned from simulated data.</source>
        <translation>该模型由模拟数据训练。</translation>
    </message>
    <message>
        <source>The model is trained on it.</source>
        <translation>该模型训练时用过此场景。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
</context>
<context>
    <name>solarflow::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Best MAE</source>
        <translation>最佳 MAE</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>solarflow::SceneBrowser</name>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>上一个场景</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一个场景</translation>
    </message>
    <message>
        <source>None match</source>
        <translation>无匹配项</translation>
    </message>
</context>
<context>
    <name>solarflow::SceneMaps</name>
    <message>
        <source>Show what the step changed</source>
        <translation>显示此步带来的变化</translation>
    </message>
    <message>
        <source>Show an input channel</source>
        <translation>显示输入通道</translation>
    </message>
    <message>
        <source>Input channel</source>
        <translation>输入通道</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Change from the baseline</source>
        <translation>相对基线的变化</translation>
    </message>
    <message>
        <source>Change in this step</source>
        <translation>此步的变化</translation>
    </message>
    <message>
        <source>Error (model − reference)</source>
        <translation>误差（模型 − 参考）</translation>
    </message>
</context>
<context>
    <name>solarflow::SceneNotes</name>
    <message>
        <source>Simulated scene</source>
        <translation>模拟场景</translation>
    </message>
    <message>
        <source>This scene comes from SolarFlow&apos;s simulator. It was never observed.</source>
        <translation>此场景来自 SolarFlow 的模拟器，并非实际观测。</translation>
    </message>
    <message>
        <source>Model learned from simulated data</source>
        <translation>模型由模拟数据训练</translation>
    </message>
    <message>
        <source>Fine-tune it on real data before relying on its numbers.</source>
        <translation>请先用真实数据微调此模型，再采信其数值。</translation>
    </message>
    <message>
        <source>Trained on this scene</source>
        <translation>训练时用过此场景</translation>
    </message>
    <message>
        <source>The model has seen this day, so its score here flatters it.</source>
        <translation>模型见过这一天的数据，因此此处的评分偏于乐观。</translation>
    </message>
    <message>
        <source>Unvalidated</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>No samples were held out when this model was trained.</source>
        <translation>训练此模型时没有留出样本。</translation>
    </message>
    <message>
        <source>Hours paired differently</source>
        <translation>小时配对方式不同</translation>
    </message>
    <message>
        <source>The model learned from ERA5 hours that were an hour apart from these.</source>
        <translation>模型训练所用的 ERA5 时次与此处的相差一小时。</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>This scene is simulated.</source>
        <translation>此场景是模拟的。</translation>
    </message>
    <message>
        <source>Model %1, seed %2.</source>
        <translation>模型 %1，种子 %2。</translation>
    </message>
</context>
<context>
    <name>solarflow::ScoresView</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Not computed: it needs pretrained weights. Turn on LPIPS and FID, or run &apos;solarflow fetch&apos;.</source>
        <translation>未计算：需要预训练权重。请开启“LPIPS 和 FID”，或运行“solarflow fetch”。</translation>
    </message>
    <message>
        <source>LPIPS</source>
        <translation>LPIPS</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>The Fréchet Inception distance, once the whole split is scored. It depends on the number of samples.</source>
        <translation>Fréchet Inception 距离，在整个划分评分完毕后给出。其值与样本数有关。</translation>
    </message>
    <message>
        <source>CSV files have its logarithm to base 10.</source>
        <translation>CSV 文件中给出的是其以 10 为底的对数。</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对比模型</translation>
    </message>
    <message>
        <source>Mean gain</source>
        <translation>平均改进量</translation>
    </message>
    <message>
        <source>Samples won (%)</source>
        <translation>胜出样本（%）</translation>
    </message>
    <message>
        <source>Wilcoxon W</source>
        <translation>Wilcoxon W</translation>
    </message>
    <message>
        <source>p, by sample</source>
        <translation>p（按样本）</translation>
    </message>
    <message>
        <source>p, by site and day</source>
        <translation>p（按站点和日期）</translation>
    </message>
    <message>
        <source>p, by case</source>
        <translation>p（按个例）</translation>
    </message>
    <message>
        <source>r with complexity</source>
        <translation>与复杂度的 r</translation>
    </message>
    <message>
        <source>The rival&apos;s MAE minus the first model&apos;s, averaged over samples.</source>
        <translation>对比模型的 MAE 减去第一个模型的 MAE，再对样本取平均。</translation>
    </message>
    <message>
        <source>The share of samples on which the first model has the lower MAE.</source>
        <translation>第一个模型的 MAE 较低的样本所占的比例。</translation>
    </message>
    <message>
        <source>The smaller sum of signed ranks.</source>
        <translation>正、负秩和中的较小者。</translation>
    </message>
    <message>
        <source>The paper&apos;s two-sided test. Hours of one day are correlated, so it overstates the evidence.</source>
        <translation>论文采用的双侧检验。同一天的各小时彼此相关，因此该检验会高估显著性。</translation>
    </message>
    <message>
        <source>The same test on the mean gain of each site and day.</source>
        <translation>对每个站点每天的平均改进量进行同样的检验。</translation>
    </message>
    <message>
        <source>Pearson&apos;s correlation between gain and scene complexity.</source>
        <translation>改进量与场景复杂度之间的 Pearson 相关系数。</translation>
    </message>
    <message>
        <source>Error by level</source>
        <translation>各级误差</translation>
    </message>
    <message>
        <source>Level (0 is the generator)</source>
        <translation>级（0 为生成器）</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>功率谱</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Power relative to the reference</source>
        <translation>相对于参考的功率</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Rank histogram</source>
        <translation>秩直方图</translation>
    </message>
    <message>
        <source>Members below the reference</source>
        <translation>低于参考的成员数</translation>
    </message>
    <message>
        <source>Cells (%)</source>
        <translation>格点（%）</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>理想校准</translation>
    </message>
    <message>
        <source>Scores, with 95% intervals from a bootstrap over days</source>
        <translation>评分及 95% 置信区间（按日自助重采样）</translation>
    </message>
    <message>
        <source>Scores, with 95% intervals from a bootstrap over cases</source>
        <translation>评分及 95% 置信区间（按个例自助重采样）</translation>
    </message>
    <message>
        <source>Paired tests of %1</source>
        <translation>%1 的配对检验</translation>
    </message>
</context>
<context>
    <name>solarflow::Selection</name>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>All splits</source>
        <translation>全部划分</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>全部站点</translation>
    </message>
</context>
<context>
    <name>solarflow::SettingsForm</name>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>%1 Takes %2.</source>
        <translation>%1 取值：%2。</translation>
    </message>
</context>
<context>
    <name>solarflow::SheetView</name>
    <message>
        <source>%1 low</source>
        <translation>%1 下限</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1 上限</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>solarflow::ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
</context>
<context>
    <name>solarflow::Slide</name>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>solarflow::SolidView</name>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
</context>
<context>
    <name>solarflow::StationMap</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>solarflow::StationsView</name>
    <message>
        <source>Colour the stations by</source>
        <translation>观测站着色依据</translation>
    </message>
    <message>
        <source>Colour by win rate</source>
        <translation>按胜率着色</translation>
    </message>
    <message>
        <source>Colour by MAE</source>
        <translation>按 MAE 着色</translation>
    </message>
    <message>
        <source>Colour by gain</source>
        <translation>按改进量着色</translation>
    </message>
    <message>
        <source>Click a station or a row to filter every view.</source>
        <translation>单击观测站或表格行可筛选所有视图。</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Win rate
%</source>
        <translation>胜率
%</translation>
    </message>
    <message>
        <source>Gain
%1</source>
        <translation>改进量
%1</translation>
    </message>
    <message>
        <source>%1
MAE, %2</source>
        <translation>%1
MAE，%2</translation>
    </message>
    <message>
        <source>The share of each site&apos;s samples on which %1 has the lowest MAE</source>
        <translation>各站点中 %1 的 MAE 最低的样本所占比例</translation>
    </message>
    <message>
        <source>The MAE of %1</source>
        <translation>%1 的 MAE</translation>
    </message>
    <message>
        <source>What %1 gains in MAE over each site&apos;s best rival</source>
        <translation>%1 相对各站点最佳对比模型的 MAE 改进量</translation>
    </message>
</context>
<context>
    <name>solarflow::StepBar</name>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>solarflow::StepPlots</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Error by step</source>
        <translation>各步误差</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Change by step</source>
        <translation>各步变化</translation>
    </message>
    <message>
        <source>Mean absolute change</source>
        <translation>平均绝对变化</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>功率谱</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>此步</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Click a map to follow one pixel through the steps.</source>
        <translation>单击地图可跟踪某个像素在各步中的变化。</translation>
    </message>
    <message>
        <source>Pixel at %1</source>
        <translation>%1 处的像素</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>solarflow::StepSlides</name>
    <message>
        <source>%1 · %2 · seed %3</source>
        <translation>%1 · %2 · 种子 %3</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Error (model − reference)</source>
        <translation>误差（模型 − 参考）</translation>
    </message>
    <message>
        <source>Change from the baseline</source>
        <translation>相对基线的变化</translation>
    </message>
    <message>
        <source>The coarse field is interpolated, and no network runs.</source>
        <translation>仅对粗分辨率场插值，不运行任何网络。</translation>
    </message>
    <message>
        <source>One pass of the network adds fine detail to the baseline.</source>
        <translation>网络经一次前向计算，为基线补充细节。</translation>
    </message>
    <message>
        <source>The model starts from the baseline plus random noise, which is no estimate.</source>
        <translation>模型从基线加随机噪声出发，这还不是估计值。</translation>
    </message>
    <message>
        <source>The network moves the state one step towards an answer. It is not yet an estimate.</source>
        <translation>网络将状态向答案推进一步，此时还不是估计值。</translation>
    </message>
    <message>
        <source>The refiner looks at the last estimate beside the inputs, and corrects it.</source>
        <translation>细化器结合输入查看上一次的估计，并加以修正。</translation>
    </message>
    <message>
        <source>The last step arrives at the model&apos;s result.</source>
        <translation>最后一步得到模型的结果。</translation>
    </message>
    <message>
        <source>The flow arrives at the first estimate, the generator&apos;s result.</source>
        <translation>流到达第一个估计，即生成器的结果。</translation>
    </message>
    <message>
        <source>It moved the map by %1 on average.</source>
        <translation>此步使全图平均改变了 %1。</translation>
    </message>
    <message>
        <source>The mean absolute error stayed at %1.</source>
        <translation>平均绝对误差保持在 %1。</translation>
    </message>
    <message>
        <source>The mean absolute error fell from %1 to %2.</source>
        <translation>平均绝对误差从 %1 降至 %2。</translation>
    </message>
    <message>
        <source>The mean absolute error rose from %1 to %2.</source>
        <translation>平均绝对误差从 %1 升至 %2。</translation>
    </message>
    <message>
        <source>Error as height</source>
        <translation>以高度表示误差</translation>
    </message>
    <message>
        <source>Difference from the result as height</source>
        <translation>以高度表示与结果之差</translation>
    </message>
    <message>
        <source>Error at each step</source>
        <translation>每一步的误差</translation>
    </message>
    <message>
        <source>Difference from the result at each step</source>
        <translation>每一步与结果之差</translation>
    </message>
</context>
<context>
    <name>solarflow::Text</name>
    <message>
        <source>Writing samples</source>
        <translation>正在写入样本</translation>
    </message>
    <message>
        <source>Measuring the channels</source>
        <translation>正在统计各通道</translation>
    </message>
    <message>
        <source>It has several levels or ensemble members. Keep one of them.</source>
        <translation>它包含多个层次或集合成员。请只保留其中一个。</translation>
    </message>
    <message>
        <source>%1: %2 times are in more than one file, and the first file&apos;s are used.</source>
        <translation>%1：有 %2 个时次出现在多个文件中，已采用第一个文件的数据。</translation>
    </message>
    <message>
        <source>At %1, %2 runs %3 h behind %4. Correct the times of the one that is not in UTC or is stamped otherwise than it says, or pass --ignore-lag.</source>
        <translation>在 %1，%2 比 %4 滞后 %3 h。其中一方未使用 UTC，或时间戳与其声明不符；请更正其时间，或指定 --ignore-lag。</translation>
    </message>
    <message>
        <source>At %1, %2 runs %3 h ahead of %4. Correct the times of the one that is not in UTC or is stamped otherwise than it says, or pass --ignore-lag.</source>
        <translation>在 %1，%2 比 %4 超前 %3 h。其中一方未使用 UTC，或时间戳与其声明不符；请更正其时间，或指定 --ignore-lag。</translation>
    </message>
    <message>
        <source>%1 averages %2 W/m² at %3, which sunlight cannot. Check its units and the period that it sums over.</source>
        <translation>%1 在 %3 的平均值为 %2 W/m²，太阳辐射不可能有这样的值。请检查其单位和累积时段。</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 gives no usable sample.%2 Check that the sources cover the same place and days, in daylight.</source>
        <translation>%1 中没有可用的样本。%2 请检查各数据源是否覆盖相同的地点和日期，且处于白天。</translation>
    </message>
    <message>
        <source>The least mean of a sample&apos;s baseline and reference, in W/m².</source>
        <translation>样本的基线和参考所需的最低均值，单位为 W/m²。</translation>
    </message>
    <message>
        <source>The least share of a sample&apos;s cells that have a reference.</source>
        <translation>样本中有参考值的格点所需的最低比例。</translation>
    </message>
    <message>
        <source>The least share of a sample&apos;s cells in each visible channel.</source>
        <translation>样本在每个可见光通道中有值的格点所需的最低比例。</translation>
    </message>
    <message>
        <source>The size of the result&apos;s cells in degrees, if no reference sets it.</source>
        <translation>结果的格距（度），在没有参考来确定格距时使用。</translation>
    </message>
    <message>
        <source>How many times finer an array or image is than its coarse field.</source>
        <translation>数组或图像的分辨率是其粗分辨率场的多少倍。</translation>
    </message>
    <message>
        <source>Cut arrays and images into squares of this many cells; 0 keeps them whole.</source>
        <translation>将数组和图像切成边长为此格点数的方块；0 表示不切分。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a box. Give NORTH,WEST,SOUTH,EAST in degrees, such as 52,5,49,7.5.</source>
        <translation>“%1”不是有效的边界框。请以度为单位给出 NORTH,WEST,SOUTH,EAST，例如 52,5,49,7.5。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a place. Give LAT,LON in degrees, such as 37.7,-105.92.</source>
        <translation>“%1”不是有效的位置。请以度为单位给出 LAT,LON，例如 37.7,-105.92。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date. Write 2018-06-01 or 2018-06-01T17:00.</source>
        <translation>“%1”不是有效的日期。请写成 2018-06-01 或 2018-06-01T17:00。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 has nothing of tile %2. Check --tiles.</source>
        <translation>%1 中没有图块 %2 的数据。请检查 --tiles。</translation>
    </message>
    <message>
        <source>There is no SolarCube_sitelist.csv in %1. Add it: it says where the tiles are.</source>
        <translation>%1 中没有 SolarCube_sitelist.csv。请添加此文件，它给出了各图块的位置。</translation>
    </message>
    <message>
        <source>%1 has no row for tile %2. Use SolarCube&apos;s whole site list.</source>
        <translation>%1 中没有图块 %2 对应的行。请使用 SolarCube 的完整站点列表。</translation>
    </message>
    <message>
        <source>The coarse field does not cover all of the reference&apos;s grid, %1.</source>
        <translation>粗分辨率场未完全覆盖参考的网格（%1）。</translation>
    </message>
    <message>
        <source>%1 has no cell within %2. Choose data of one place, or pass --reference none.</source>
        <translation>%1 在 %2 内没有格点。请选择同一地点的数据，或指定 --reference none。</translation>
    </message>
    <message>
        <source>the box</source>
        <translation>边界框</translation>
    </message>
    <message>
        <source>%1 would give a grid of %2 x %3, and a field can have %4 cells. Choose a region with --box.</source>
        <translation>%1 将生成 %2 x %3 的网格，而一个场最多只能有 %4 个格点。请用 --box 选择区域。</translation>
    </message>
    <message>
        <source>No file of the coarse field covers tile %1, %2.</source>
        <translation>粗分辨率场的文件均未覆盖图块 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 does not cover tile %2, %3: it has %4. Download it for that area.</source>
        <translation>%1 未覆盖图块 %2（%3），其范围为 %4。请下载该区域的数据。</translation>
    </message>
    <message>
        <source>from %1, in %2</source>
        <translation>来自 %1，单位为 %2</translation>
    </message>
    <message>
        <source>from %3 files such as %1, in %2</source>
        <translation>来自 %1 等 %3 个文件，单位为 %2</translation>
    </message>
    <message>
        <source>rows are turned north up</source>
        <translation>各行已翻转为上北下南</translation>
    </message>
    <message>
        <source>preliminary values are used only where there are no final ones</source>
        <translation>仅在没有最终值时使用初步值</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Coarse field: %1 %2.</source>
        <translation>粗分辨率场：%1 %2。</translation>
    </message>
    <message>
        <source>Condition: %1 %2.</source>
        <translation>条件：%1 %2。</translation>
    </message>
    <message>
        <source>Conditions that are read in the same way: %1.</source>
        <translation>以相同方式读取的条件：%1。</translation>
    </message>
    <message>
        <source>Reference: %1 %2.</source>
        <translation>参考：%1 %2。</translation>
    </message>
    <message>
        <source>The reference is converted to %1.</source>
        <translation>参考的单位换算为 %1。</translation>
    </message>
    <message>
        <source>SolarCube: fill values are masked and each file&apos;s scale is applied; an hour is the mean of its four frames.</source>
        <translation>SolarCube：屏蔽填充值，并应用各文件的缩放系数；每小时的值为其四帧的均值。</translation>
    </message>
    <message>
        <source>There is no reference, so the data set can be predicted but not scored or trained on.</source>
        <translation>由于没有参考，此数据集可用于预测，但不能用于评分或训练。</translation>
    </message>
    <message>
        <source>Each hour takes ERA5&apos;s hour before it, as in the paper&apos;s code.</source>
        <translation>与论文的代码一致，每个小时采用 ERA5 前一小时的数据。</translation>
    </message>
    <message>
        <source>Each sample has a period of the coarse field; other sources are averaged over it.</source>
        <translation>每个样本对应粗分辨率场的一个时段；其他数据源在该时段内取平均。</translation>
    </message>
    <message>
        <source>The baseline is the coarse field, interpolated bicubically.</source>
        <translation>基线是经双三次插值的粗分辨率场。</translation>
    </message>
    <message>
        <source>Negative radiation becomes zero. A sample needs means of %1 W/m², %2% of its reference and %3% of each visible channel.</source>
        <translation>负的辐射值置为零。样本的均值须达到 %1 W/m²，参考的有效比例须达到 %2%，每个可见光通道的有效比例须达到 %3%。</translation>
    </message>
    <message>
        <source>Variables without a role: %1. --condition adds one.</source>
        <translation>未指定用途的变量：%1。可用 --condition 添加。</translation>
    </message>
    <message>
        <source>SolarCube&apos;s tiles have no role.</source>
        <translation>SolarCube 的图块未指定用途。</translation>
    </message>
    <message>
        <source>The files lack the paper&apos;s channels %1.</source>
        <translation>这些文件缺少论文中的通道 %1。</translation>
    </message>
    <message>
        <source>SolarCube&apos;s tiles cannot be cut to a box. Choose them with --tiles.</source>
        <translation>SolarCube 的图块不能按边界框裁剪。请用 --tiles 选择图块。</translation>
    </message>
    <message>
        <source>The paper&apos;s pairing shifts ERA5&apos;s radiation, and %1 is not that. Leave --pairing out.</source>
        <translation>论文的配对方式用于平移 ERA5 辐射的时间，而 %1 不是 ERA5 辐射。请去掉 --pairing。</translation>
    </message>
    <message>
        <source>The paper&apos;s samples have fixed tiles and channels. Leave out --box, --coarse, --reference and --condition.</source>
        <translation>论文样本的图块和通道是固定的。请去掉 --box、--coarse、--reference 和 --condition。</translation>
    </message>
    <message>
        <source>%1 has no sample in the chosen period. Check --from and --to.</source>
        <translation>%1 在所选时段内没有样本。请检查 --from 和 --to。</translation>
    </message>
    <message>
        <source>The paper&apos;s samples keep their values, and so the paper&apos;s pairing of hours.</source>
        <translation>论文的样本保留原值，因此也沿用论文的小时配对方式。</translation>
    </message>
    <message>
        <source>The reference is masked by valid_mask; a 0 in a satellite channel other than the cloud mask is a gap.</source>
        <translation>参考按 valid_mask 作掩膜处理；除云掩膜外，卫星通道中的 0 视为缺测。</translation>
    </message>
    <message>
        <source>The splits are those of the split lists.</source>
        <translation>划分采用划分列表中的定义。</translation>
    </message>
    <message>
        <source>There are no split lists, so the splits are not the paper&apos;s.</source>
        <translation>没有划分列表，因此划分与论文的不同。</translation>
    </message>
    <message>
        <source>The raw files beside the paper&apos;s samples are not used.</source>
        <translation>与论文样本放在一起的原始文件不会被使用。</translation>
    </message>
    <message>
        <source>--scale, --crop, --array and --name are for arrays and images, and %1 holds other data. Leave them out.</source>
        <translation>--scale、--crop、--array 和 --name 用于数组和图像，而 %1 包含的是其他数据。请去掉这些选项。</translation>
    </message>
    <message>
        <source>%1 has data from %2 to %3, and none in the chosen period. Check --from and --to.</source>
        <translation>%1 的数据从 %2 到 %3，所选时段内没有数据。请检查 --from 和 --to。</translation>
    </message>
    <message>
        <source>Files with nothing to import: %1.</source>
        <translation>没有可导入内容的文件：%1。</translation>
    </message>
    <message>
        <source>Stations are used only with solar radiation.</source>
        <translation>观测站仅用于太阳辐射。</translation>
    </message>
    <message>
        <source>its sums run on from 00 UTC, as ERA5-Land&apos;s do, so each has the one before it subtracted</source>
        <translation>其累积量与 ERA5-Land 一样从 00 UTC 起持续累加，因此每个值都减去前一个值</translation>
    </message>
    <message>
        <source>It adds up from 00 UTC, and only sums of energy can be taken apart. Use ERA5 instead of ERA5-Land.</source>
        <translation>它从 00 UTC 起累加，而只有能量累积量才能拆分。请改用 ERA5，而非 ERA5-Land。</translation>
    </message>
    <message>
        <source>each value is for the hour that ends at its stamp</source>
        <translation>每个值对应截至其时间戳的一小时</translation>
    </message>
    <message>
        <source>It holds means over time, but no time bounds say whether a stamp begins or ends its period. Add the bounds.</source>
        <translation>它包含时间平均值，但没有时间边界说明时间戳是时段的起点还是终点。请添加时间边界。</translation>
    </message>
    <message>
        <source>each stamp is the middle of its period</source>
        <translation>每个时间戳是其时段的中点</translation>
    </message>
    <message>
        <source>It holds sums of energy, but no time bounds say over which periods. Add the bounds, or convert it to W m-2.</source>
        <translation>它包含能量累积量，但没有时间边界说明累积时段。请添加时间边界，或将其换算为 W m-2。</translation>
    </message>
    <message>
        <source>J m-2 are divided by the seconds summed over</source>
        <translation>J m-2 已除以累积的秒数</translation>
    </message>
    <message>
        <source>Its coordinate %1 is not evenly spaced degrees. Regrid it, for instance with &apos;cdo remapbil&apos;.</source>
        <translation>其坐标 %1 不是等间距的度数。请重新插值网格，例如使用“cdo remapbil”。</translation>
    </message>
    <message>
        <source>Its coordinate %1 declares %2 values; from 1 to %3 can be read. Check that the file is whole.</source>
        <translation>其坐标 %1 声明了 %2 个值，而可读取的数量为 1 至 %3。请检查文件是否完整。</translation>
    </message>
    <message>
        <source>It has a further dimension, %1. Keep one entry of it.</source>
        <translation>它还有一个额外的维度 %1。请只保留该维度中的一项。</translation>
    </message>
    <message>
        <source>It uses the calendar %1, whose days are not real dates. Convert it to the standard calendar.</source>
        <translation>它使用 %1 历法，其日期并非真实日期。请转换为标准历法。</translation>
    </message>
    <message>
        <source>Its times are in &apos;%1&apos;. Give them in seconds, minutes, hours or days since a date after 1582.</source>
        <translation>其时间单位为“%1”。请改用自 1582 年之后某个日期起算的秒数、分钟数、小时数或天数。</translation>
    </message>
    <message>
        <source>One of its times, %1, is no date. Check that the file is whole.</source>
        <translation>其中一个时间 %1 不是有效的日期。请检查文件是否完整。</translation>
    </message>
    <message>
        <source>%1 is cut off or lacks x_channels. Copy or make it again.</source>
        <translation>%1 不完整或缺少 x_channels。请重新复制或生成。</translation>
    </message>
    <message>
        <source>%1 names the channel %2, which is not one of the paper&apos;s ten, or names it twice. Make the samples with the paper&apos;s channels.</source>
        <translation>%1 列出的通道 %2 不属于论文的十个通道，或重复出现。请用论文的通道生成样本。</translation>
    </message>
    <message>
        <source>%1 lacks the channel era_ssrd, which is the baseline. Make the samples with it.</source>
        <translation>%1 缺少作为基线的通道 era_ssrd。请在生成样本时包含该通道。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a date and time with a four-digit year. Write it as 2018-06-01 17:00.</source>
        <translation>%1：“%2”不是带四位年份的日期和时间。请写成 2018-06-01 17:00 的形式。</translation>
    </message>
    <message>
        <source>%1 lists samples, but their folders are not in %2. Add the folder with tile_01/month_01 and the rest.</source>
        <translation>%1 列出了样本，但其文件夹不在 %2 中。请添加包含 tile_01/month_01 等内容的文件夹。</translation>
    </message>
    <message>
        <source>%1 names other channels than %2. Import them apart.</source>
        <translation>%1 列出的通道与 %2 不同。请分别导入。</translation>
    </message>
    <message>
        <source>%1 is cut off within a line. Copy or make it again.</source>
        <translation>%1 在某一行的中间被截断。请重新复制或生成。</translation>
    </message>
    <message>
        <source>%1 lists tile %2 at %3, which none of the folders has. Add its month, or leave it out with --tiles, --from and --to.</source>
        <translation>%1 列出了图块 %2 在 %3 的样本，但各文件夹中都没有。请添加该月的数据，或用 --tiles、--from 和 --to 将其排除。</translation>
    </message>
    <message>
        <source>%1 lists a sample that another split has too. Give one set of split lists.</source>
        <translation>%1 列出的某个样本也属于另一个划分。请只提供一套划分列表。</translation>
    </message>
    <message>
        <source>%1 has no array named %2. Copy or make it again.</source>
        <translation>%1 中没有名为 %2 的数组。请重新复制或生成。</translation>
    </message>
    <message>
        <source>%1 does not hold %2 with %3 channels in row %4, as its index says. Copy or make the month again.</source>
        <translation>%1 的第 %4 行并非其索引所述的 %2 的 %3 通道数据。请重新复制或生成该月的数据。</translation>
    </message>
    <message>
        <source>%1 is an archive with no SolarCube, NetCDF or GRIB file in it. Download it again, or unpack it.</source>
        <translation>压缩包 %1 中没有 SolarCube、NetCDF 或 GRIB 文件。请重新下载，或将其解压。</translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation>正在查找文件</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解压 %1</translation>
    </message>
    <message>
        <source>%1 is empty. Copy or download it again.</source>
        <translation>%1 为空。请重新复制或下载。</translation>
    </message>
    <message>
        <source>%1 is not a kind of file that can be imported. Give NetCDF, GRIB, SolarCube&apos;s files, station CSVs, SURFRAD files, the paper&apos;s folders of samples, .npy or HDF5 arrays, or PNG or JPEG images.</source>
        <translation>%1 不属于可导入的文件类型。请提供 NetCDF、GRIB、SolarCube 文件、观测站 CSV、SURFRAD 文件、论文的样本文件夹、.npy 或 HDF5 数组，或者 PNG 或 JPEG 图像。</translation>
    </message>
    <message>
        <source>%1 has no cell at %2, %3: its grid is %4. Choose a place on it.</source>
        <translation>%1 在 %2，%3 处没有格点，其网格为 %4。请选择网格内的位置。</translation>
    </message>
    <message>
        <source>%1 has several stations. Give one of them as the variable: %2.</source>
        <translation>%1 包含多个观测站。请指定其中一个作为变量：%2。</translation>
    </message>
    <message>
        <source>%1 has several tiles. Name one tile&apos;s file, or a place with --at.</source>
        <translation>%1 包含多个图块。请指定某个图块的文件，或用 --at 指定位置。</translation>
    </message>
    <message>
        <source>%1 has no variable %2. Choose one of: %3.</source>
        <translation>%1 中没有变量 %2。请选择以下之一：%3。</translation>
    </message>
    <message>
        <source>Both %1 and %2 would do. Choose one with %3 NAME or %3 FILE:NAME.</source>
        <translation>%1 和 %2 都符合条件。请用 %3 NAME 或 %3 FILE:NAME 选择其一。</translation>
    </message>
    <message>
        <source>%1 has no time coordinate. Add one.</source>
        <translation>%1 没有时间坐标。请添加时间坐标。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>There is no ERA5 file in %1, and %2 has nothing that can be imported. Add ERA5&apos;s ssrd as GRIB or NetCDF.</source>
        <translation>%1 中没有 ERA5 文件，%2 中也没有可导入的内容。请添加 GRIB 或 NetCDF 格式的 ERA5 ssrd。</translation>
    </message>
    <message>
        <source>There is no ERA5 file or other coarse field in %1. Add ERA5&apos;s ssrd as GRIB or NetCDF.</source>
        <translation>%1 中没有 ERA5 文件或其他粗分辨率场。请添加 GRIB 或 NetCDF 格式的 ERA5 ssrd。</translation>
    </message>
    <message>
        <source>%1 has ERA5&apos;s ssr, which is net radiation, but not the downward radiation ssrd. Download ssrd, or name another variable to downscale with --coarse.</source>
        <translation>%1 含有 ERA5 的净辐射 ssr，但没有向下辐射 ssrd。请下载 ssrd，或用 --coarse 指定其他要降尺度的变量。</translation>
    </message>
    <message>
        <source>%1 holds no solar radiation to downscale, only %2. Download ERA5&apos;s ssrd, or name another variable with --coarse.</source>
        <translation>%1 中没有可降尺度的太阳辐射，只有 %2。请下载 ERA5 的 ssrd，或用 --coarse 指定其他变量。</translation>
    </message>
    <message>
        <source>%1 already has cells of %2°, and nothing coarser is beside it. Add ERA5&apos;s ssrd for the same place and days, or pass --coarse %3.</source>
        <translation>%1 的格距已是 %2°，且没有更粗的数据与之搭配。请添加相同地点和日期的 ERA5 ssrd，或指定 --coarse %3。</translation>
    </message>
    <message>
        <source>%1 cannot be both the coarse field and the reference. Choose another with --coarse or --reference.</source>
        <translation>%1 不能同时作为粗分辨率场和参考。请用 --coarse 或 --reference 另选一个。</translation>
    </message>
    <message>
        <source>%1 is in &apos;%2&apos;, but the coarse field is in &apos;%3&apos;. Convert one of them.</source>
        <translation>%1 的单位为“%2”，而粗分辨率场的单位为“%3”。请换算其中之一。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 of %2 files from %3 on</source>
        <translation>%3 等 %2 个文件中的 %1</translation>
    </message>
    <message>
        <source>Cannot read %1 of %2. %3</source>
        <translation>无法读取 %2 中的 %1。%3</translation>
    </message>
    <message>
        <source>%1 has more than %2 cells there. Choose a smaller --box.</source>
        <translation>%1 在该区域的格点超过 %2 个。请选择更小的 --box。</translation>
    </message>
    <message>
        <source>%1 does not cover the grid %2. Download it for that area.</source>
        <translation>%1 未覆盖网格 %2。请下载该区域的数据。</translation>
    </message>
    <message>
        <source>%1 holds sums since 00 UTC, as ERA5-Land and monthly means do, but no two of one day to subtract. Download consecutive hours.</source>
        <translation>%1 与 ERA5-Land 和月平均数据一样，包含自 00 UTC 起的累积量，但没有同一天的两个值可供相减。请下载连续的时次。</translation>
    </message>
    <message>
        <source>%1: the upper left corner is not north and west of the lower right one. Correct the row.</source>
        <translation>%1：左上角不在右下角的西北方。请更正该行。</translation>
    </message>
    <message>
        <source>%1 gives tile %2 other corners than an earlier row. Keep one.</source>
        <translation>%1 为图块 %2 给出的角点与前面某行不同。请只保留一行。</translation>
    </message>
    <message>
        <source>stored values are multiplied by %1</source>
        <translation>存储值已乘以 %1</translation>
    </message>
    <message>
        <source>%1 averages %2 at %3, which is impossible for %4. Check its scale_factor and fillvalue attributes.</source>
        <translation>%1 在 %3 的平均值为 %2，%4 不可能有这样的值。请检查其 scale_factor 和 fillvalue 属性。</translation>
    </message>
    <message>
        <source>The tile of %1 has no file for %2. SolarCube has six for each tile: vis047, vis086, ir133, sza, cm and ssr.</source>
        <translation>%1 所属的图块缺少 %2 的文件。SolarCube 的每个图块有六个文件：vis047、vis086、ir133、sza、cm 和 ssr。</translation>
    </message>
    <message>
        <source>%1 and %2 differ in shape. Download the tile again.</source>
        <translation>%1 与 %2 的形状不同。请重新下载该图块。</translation>
    </message>
    <message>
        <source>%1 has no array of fields outside its groups. Save one as .npy.</source>
        <translation>%1 在各组之外没有场数组。请将其中一个另存为 .npy。</translation>
    </message>
    <message>
        <source>%1 has the arrays %2. Choose one with --array.</source>
        <translation>%1 包含数组 %2。请用 --array 选择一个。</translation>
    </message>
    <message>
        <source>%1 has the shape (%2). Give scalar fields of at most %3 cells as (case, row, column) or (case, frame, row, column).</source>
        <translation>%1 的形状为 (%2)。请按（个例，行，列）或（个例，帧，行，列）提供不超过 %3 个格点的标量场。</translation>
    </message>
    <message>
        <source>Arrays and images have no places, times or roles. They take only --scale, --crop, --array, --name and --reference none.</source>
        <translation>数组和图像没有位置、时间或用途之分，只接受 --scale、--crop、--array、--name 和 --reference none。</translation>
    </message>
    <message>
        <source>The values cannot be named &apos;%1&apos;. Use a word such as vorticity.</source>
        <translation>不能将这些值命名为“%1”。请使用一个单词，例如 vorticity。</translation>
    </message>
    <message>
        <source>Fields to enlarge are taken whole. Leave out --crop.</source>
        <translation>待放大的场会整体导入。请去掉 --crop。</translation>
    </message>
    <message>
        <source>Looking into the files</source>
        <translation>正在查看文件内容</translation>
    </message>
    <message>
        <source>%1 and %2 are an image and an array. Import them apart.</source>
        <translation>%1 和 %2 一个是图像，一个是数组。请分别导入。</translation>
    </message>
    <message>
        <source>%1 is smaller than a square of %2. Choose a smaller --crop.</source>
        <translation>%1 小于边长为 %2 的方块。请选择更小的 --crop。</translation>
    </message>
    <message>
        <source>%1 would bring the samples past %2, or those of a case past %3. Import fewer, or choose a larger --crop.</source>
        <translation>%1 会使样本总数超过 %2，或使单个个例的样本数超过 %3。请减少导入量，或选择更大的 --crop。</translation>
    </message>
    <message>
        <source>%1 would be enlarged past %2 cells. Choose a smaller --scale.</source>
        <translation>%1 放大后将超过 %2 个格点。请选择更小的 --scale。</translation>
    </message>
    <message>
        <source>The files have more than %1 different sizes. Cut them into squares, as with --crop 128.</source>
        <translation>这些文件的尺寸超过 %1 种。请将它们切成方块，例如使用 --crop 128。</translation>
    </message>
    <message>
        <source>The fields are the array %1.</source>
        <translation>各个场取自数组 %1。</translation>
    </message>
    <message>
        <source>Red, green and blue run from 0 to 1.</source>
        <translation>红、绿、蓝的取值范围为 0 至 1。</translation>
    </message>
    <message>
        <source>Each field is cut into squares of %1 cells a side.</source>
        <translation>每个场切成边长为 %1 个格点的方块。</translation>
    </message>
    <message>
        <source>Each field is to be enlarged %1 times, and has no reference.</source>
        <translation>每个场将放大 %1 倍，且没有参考。</translation>
    </message>
    <message>
        <source>Each field is the reference. Its coarse field is made %1 times smaller with Pillow&apos;s bicubic filter, after a whole scale has trimmed the last rows and columns to a multiple.</source>
        <translation>每个场本身即为参考。其粗分辨率场用 Pillow 的双三次滤波器按 %1 倍缩小得到；倍数为整数时，先裁去末尾的行和列，使尺寸成为其整数倍。</translation>
    </message>
    <message>
        <source>An image, or a place on an array&apos;s first axis, is a case. Splits keep cases whole.</source>
        <translation>一幅图像或数组第一轴上的一项即为一个个例。划分不会拆分个例。</translation>
    </message>
    <message>
        <source>%1 has no finite value in a field of its case %2, counted from 0. Remove that case.</source>
        <translation>%1 的个例 %2（从 0 开始计数）中有一个场没有任何有限值。请移除该个例。</translation>
    </message>
    <message>
        <source>%1 has %2 rows, but its rows are the %3 minutes of 2018. Use SolarCube&apos;s whole file.</source>
        <translation>%1 有 %2 行，但其各行应对应 2018 年的 %3 分钟。请使用 SolarCube 的完整文件。</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not a SURFRAD daily file at line %2. Download it again.</source>
        <translation>%1 在第 %2 行处不完整、已损坏或不符合 SURFRAD 逐日文件的格式。请重新下载。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; may have the day or the month first, and no other row tells. Write the dates as 2018-06-01.</source>
        <translation>%1：“%2”可能是日在前，也可能是月在前，从其他行也无法判断。请将日期写成 2018-06-01 的形式。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; has no time zone. State how many hours the table&apos;s clock is ahead of UTC, with --utc-offset.</source>
        <translation>%1：“%2”没有时区。请用 --utc-offset 说明表中的时间比 UTC 快多少小时。</translation>
    </message>
    <message>
        <source>%1 has the heading &apos;%2&apos;. Give the irradiance in W/m2.</source>
        <translation>%1 的列标题为“%2”。请以 W/m2 为单位给出辐照度。</translation>
    </message>
    <message>
        <source>%1 has no row with a time and an irradiance. Check the file.</source>
        <translation>%1 中没有同时包含时间和辐照度的行。请检查文件。</translation>
    </message>
    <message>
        <source>%1 does not say whether a row&apos;s time is the start, middle or end of its period, or an instant. State it with --station-stamp.</source>
        <translation>%1 未说明各行的时间是时段的起点、中点、终点还是瞬时。请用 --station-stamp 说明。</translation>
    </message>
    <message>
        <source>%1: the end is not within a day after the start. Correct the row.</source>
        <translation>%1：终点不在起点之后的一天之内。请更正该行。</translation>
    </message>
    <message>
        <source>%1 gives another value for the time of an earlier row. If the clock changes for summer, write the times in UTC.</source>
        <translation>%1 对前面某行的同一时间给出了不同的值。如果使用了夏令时，请改用 UTC 记录时间。</translation>
    </message>
    <message>
        <source>There is no stamp &apos;%1&apos;. Use start, middle, end or instant.</source>
        <translation>没有“%1”这种时间戳类型。请使用 start、middle、end 或 instant。</translation>
    </message>
    <message>
        <source>%1: the day at %2 runs %3 h behind the sun. Check --utc-offset, --station-stamp and the station&apos;s place, or pass --ignore-lag.</source>
        <translation>%1：%2 的日变化比太阳滞后 %3 h。请检查 --utc-offset、--station-stamp 和观测站位置，或指定 --ignore-lag。</translation>
    </message>
    <message>
        <source>%1: the day at %2 runs %3 h ahead of the sun. Check --utc-offset, --station-stamp and the station&apos;s place, or pass --ignore-lag.</source>
        <translation>%1：%2 的日变化比太阳超前 %3 h。请检查 --utc-offset、--station-stamp 和观测站位置，或指定 --ignore-lag。</translation>
    </message>
    <message>
        <source>Reading the stations</source>
        <translation>正在读取观测站数据</translation>
    </message>
    <message>
        <source>%1 does not say where its station is. Add the columns lat and lon, or pass --station-at.</source>
        <translation>%1 未给出观测站的位置。请添加 lat 和 lon 列，或指定 --station-at。</translation>
    </message>
    <message>
        <source>%1 has no station on these tiles.</source>
        <translation>%1 中没有位于这些图块上的观测站。</translation>
    </message>
    <message>
        <source>The station %1 has no whole hour in this period.</source>
        <translation>观测站 %1 在此时段内没有完整的小时数据。</translation>
    </message>
    <message>
        <source>The station %1 lies on none of the tiles.</source>
        <translation>观测站 %1 不在任何图块上。</translation>
    </message>
    <message>
        <source>Station %1: %2 hourly means, each from 45 minutes or more.</source>
        <translation>观测站 %1：%2 个小时均值，每个均基于至少 45 分钟的数据。</translation>
    </message>
    <message>
        <source>%1 Its lag behind the sun is %2 min.</source>
        <translation>%1 其相对太阳的时滞为 %2 min。</translation>
    </message>
    <message>
        <source>%1 has no variable on a latitude-longitude grid. Regrid it to one, for instance with &apos;cdo remapbil&apos;.</source>
        <translation>%1 中没有位于经纬度网格上的变量。请将其插值到经纬度网格，例如使用“cdo remapbil”。</translation>
    </message>
    <message>
        <source>No coarse field</source>
        <translation>无粗分辨率场</translation>
    </message>
    <message>
        <source>No reference</source>
        <translation>无参考</translation>
    </message>
    <message>
        <source>A condition is absent</source>
        <translation>缺少某个条件</translation>
    </message>
    <message>
        <source>Too dark</source>
        <translation>过暗</translation>
    </message>
    <message>
        <source>Too little of the reference</source>
        <translation>参考的有效值过少</translation>
    </message>
    <message>
        <source>Too little of a visible channel</source>
        <translation>某个可见光通道的有效值过少</translation>
    </message>
    <message>
        <source>In no split list</source>
        <translation>不在任何划分列表中</translation>
    </message>
    <message>
        <source>%1: %2 dropped.</source>
        <translation>%1：已剔除 %2 个。</translation>
    </message>
    <message>
        <source>%1: the reference&apos;s lag behind the coarse field is %2 min.</source>
        <translation>%1：参考相对粗分辨率场的时滞为 %2 min。</translation>
    </message>
    <message>
        <source>Cannot simulate %1 samples. Choose from 1 to %2.</source>
        <translation>无法模拟 %1 个样本。请在 1 至 %2 之间选择。</translation>
    </message>
    <message>
        <source>The scale must be above 1 and at most 16, not %1.</source>
        <translation>倍数必须大于 1 且不超过 16，不能为 %1。</translation>
    </message>
    <message>
        <source>Cannot simulate &apos;%1&apos;. Use solar, navier-stokes or darcy.</source>
        <translation>无法模拟“%1”。请使用 solar、navier-stokes 或 darcy。</translation>
    </message>
    <message>
        <source>Simulated skies have ERA5&apos;s own grid. Leave the scale out.</source>
        <translation>模拟天空使用 ERA5 自身的网格。请不要指定倍数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form simulated:SAMPLES:SEED[:KIND[:SCALE]].</source>
        <translation>“%1”不符合 simulated:SAMPLES:SEED[:KIND[:SCALE]] 的格式。</translation>
    </message>
    <message>
        <source>This build has no NetCDF, so it cannot read %1. Use simulated:SAMPLES:SEED.</source>
        <translation>此构建版本不支持 NetCDF，因此无法读取 %1。请使用 simulated:SAMPLES:SEED。</translation>
    </message>
    <message>
        <source>%1 has %2 x %3 cells, which is too few for the scale %4. Choose a smaller --scale.</source>
        <translation>%1 有 %2 x %3 个格点，对于倍数 %4 来说太少。请选择更小的 --scale。</translation>
    </message>
    <message>
        <source>Surface solar radiation</source>
        <translation>地表太阳辐射</translation>
    </message>
    <message>
        <source>ERA5 downward radiation</source>
        <translation>ERA5 向下辐射</translation>
    </message>
    <message>
        <source>ERA5 net radiation</source>
        <translation>ERA5 净辐射</translation>
    </message>
    <message>
        <source>ERA5 clear-sky radiation</source>
        <translation>ERA5 晴空辐射</translation>
    </message>
    <message>
        <source>ERA5 direct radiation</source>
        <translation>ERA5 直接辐射</translation>
    </message>
    <message>
        <source>ERA5 clear-sky direct radiation</source>
        <translation>ERA5 晴空直接辐射</translation>
    </message>
    <message>
        <source>Reflectance at 0.47 µm</source>
        <translation>0.47 µm 反射率</translation>
    </message>
    <message>
        <source>Reflectance at 0.86 µm</source>
        <translation>0.86 µm 反射率</translation>
    </message>
    <message>
        <source>Temperature at 13.3 µm</source>
        <translation>13.3 µm 亮温</translation>
    </message>
    <message>
        <source>Solar zenith angle</source>
        <translation>太阳天顶角</translation>
    </message>
    <message>
        <source>Cloud mask</source>
        <translation>云掩膜</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation>%1 不存在。请检查路径。</translation>
    </message>
    <message>
        <source>%1 is not a data set: it has no %2. Make one with &apos;solarflow import&apos; or &apos;solarflow simulate&apos;.</source>
        <translation>%1 不是数据集：其中没有 %2。请用“solarflow import”或“solarflow simulate”创建数据集。</translation>
    </message>
    <message>
        <source>%1 does not hold the %2 samples that %3 lists. Import or simulate the data set again.</source>
        <translation>%1 中没有 %3 所列的 %2 个样本。请重新导入或模拟该数据集。</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Import or simulate the data set again.</source>
        <translation>%1 不完整或已损坏。请重新导入或模拟该数据集。</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在评分</translation>
    </message>
    <message>
        <source>%1 has no reference to score against. Use &apos;solarflow predict&apos;.</source>
        <translation>%1 没有可用于评分的参考。请使用“solarflow predict”。</translation>
    </message>
    <message>
        <source>Computing FID</source>
        <translation>正在计算 FID</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Mean absolute error, pooled over cells.</source>
        <translation>平均绝对误差，汇总所有格点计算。</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Root mean square error, pooled over cells.</source>
        <translation>均方根误差，汇总所有格点计算。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Model minus reference, pooled over cells.</source>
        <translation>模型减去参考，汇总所有格点计算。</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技巧评分</translation>
    </message>
    <message>
        <source>The share of the baseline&apos;s MAE that the model removes.</source>
        <translation>模型消除的 MAE 占基线 MAE 的比例。</translation>
    </message>
    <message>
        <source>SSIM, Gaussian</source>
        <translation>SSIM（高斯窗）</translation>
    </message>
    <message>
        <source>Structural similarity in 11 × 11 Gaussian windows, averaged over samples.</source>
        <translation>在 11 × 11 高斯窗口内计算的结构相似性，对样本取平均。</translation>
    </message>
    <message>
        <source>SSIM, whole image</source>
        <translation>SSIM（整幅图像）</translation>
    </message>
    <message>
        <source>Structural similarity in one window, as in the paper&apos;s code, averaged over samples.</source>
        <translation>与论文的代码一致，在单个窗口内计算的结构相似性，对样本取平均。</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>Peak signal-to-noise ratio, averaged over samples.</source>
        <translation>峰值信噪比，对样本取平均。</translation>
    </message>
    <message>
        <source>Relative L2</source>
        <translation>相对 L2</translation>
    </message>
    <message>
        <source>The error&apos;s norm over the reference&apos;s, averaged over samples.</source>
        <translation>误差的范数与参考的范数之比，对样本取平均。</translation>
    </message>
    <message>
        <source>CRPS</source>
        <translation>CRPS</translation>
    </message>
    <message>
        <source>The members&apos; fair continuous ranked probability score, pooled over cells.</source>
        <translation>集合成员的公平连续分级概率评分，汇总所有格点计算。</translation>
    </message>
    <message>
        <source>MAE of the mean</source>
        <translation>集合平均的 MAE</translation>
    </message>
    <message>
        <source>The MAE of the members&apos; mean.</source>
        <translation>各成员平均值的 MAE。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>The root of the members&apos; mean variance. It should be near the RMSE.</source>
        <translation>成员平均方差的平方根，应接近 RMSE。</translation>
    </message>
    <message>
        <source>LPIPS</source>
        <translation>LPIPS</translation>
    </message>
    <message>
        <source>Perceptual distance on VGG16, averaged over samples.</source>
        <translation>基于 VGG16 的感知距离，对样本取平均。</translation>
    </message>
    <message>
        <source>FID, non-standard</source>
        <translation>FID（非标准）</translation>
    </message>
    <message>
        <source>FID</source>
        <translation>FID</translation>
    </message>
    <message>
        <source>FID is unavailable without its weights: run &apos;solarflow fetch fid&apos;.</source>
        <translation>缺少权重，无法计算 FID：请运行“solarflow fetch fid”。</translation>
    </message>
    <message>
        <source>LPIPS is unavailable without its weights: run &apos;solarflow fetch lpips&apos;.</source>
        <translation>缺少权重，无法计算 LPIPS：请运行“solarflow fetch lpips”。</translation>
    </message>
    <message>
        <source>LPIPS and FID are unavailable without their weights: run &apos;solarflow fetch&apos;.</source>
        <translation>缺少权重，无法计算 LPIPS 和 FID：请运行“solarflow fetch”。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Trained on %1 of these %2 samples (†).</source>
        <translation>这 %2 个样本中有 %1 个曾用于训练（†）。</translation>
    </message>
    <message>
        <source>These scenes are simulated.</source>
        <translation>这些场景是模拟的。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Check the path, its permissions and the free space.</source>
        <translation>无法使用 %1：%2。请检查路径、权限和可用空间。</translation>
    </message>
    <message>
        <source>Out of memory. Use a smaller batch, crop or network.</source>
        <translation>内存不足。请减小批量、裁剪尺寸或网络规模。</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>意外错误：%1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>There is no split &apos;%1&apos;. Use train, validation, test or all.</source>
        <translation>没有划分“%1”。请使用 train、validation、test 或 all。</translation>
    </message>
    <message>
        <source>The scene has no channel %1.</source>
        <translation>该场景没有通道 %1。</translation>
    </message>
    <message>
        <source>There is no pairing &apos;%1&apos;. Use aligned or paper.</source>
        <translation>没有配对方式“%1”。请使用 aligned 或 paper。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>up to %1 whole numbers from %2 to %3</source>
        <translation>最多 %1 个 %2 至 %3 的整数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 至 %2 的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 至 %2 的数</translation>
    </message>
    <message>
        <source>The setting %1 must be %2, not &apos;%3&apos;.</source>
        <translation>设置 %1 必须是 %2，不能为“%3”。</translation>
    </message>
    <message>
        <source>There is no preset &apos;%1&apos;. Use compact or paper.</source>
        <translation>没有预设“%1”。请使用 compact 或 paper。</translation>
    </message>
    <message>
        <source>This method has no setting &apos;%1&apos;. &apos;solarflow settings&apos; lists them.</source>
        <translation>此方法没有设置“%1”。可用“solarflow settings”列出各项设置。</translation>
    </message>
    <message>
        <source>%1 has no column named %2. Save it as UTF-8 CSV with these headings.</source>
        <translation>%1 中没有名为 %2 的列。请将其保存为带有这些列标题的 UTF-8 CSV。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>%1 has %2 cells under %3 headings. The file is cut off, or a value holds the separator and needs quotes.</source>
        <translation>%1 有 %2 个单元格，而列标题有 %3 个。可能是文件不完整，或某个值含有分隔符，需要加引号。</translation>
    </message>
    <message>
        <source>%1: %2 must be a number from %3 to %4, not &apos;%5&apos;.</source>
        <translation>%1：%2 必须是 %3 至 %4 的数，不能为“%5”。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; may mean %3 or %4. Save %5 without thousands separators, and with other than three decimals.</source>
        <translation>%1：“%2”可能表示 %3，也可能表示 %4。保存 %5 时请不要使用千位分隔符，且小数位数不要恰好为三位。</translation>
    </message>
    <message>
        <source>%1 is not a file. Check the path.</source>
        <translation>%1 不是文件。请检查路径。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB for a file of its kind. Check that it is the right file.</source>
        <translation>%1 超过了此类文件 %2 MB 的大小上限。请检查是否选对了文件。</translation>
    </message>
    <message>
        <source>%1 has format version %2, and this SolarFlow reads up to %3. Update SolarFlow.</source>
        <translation>%1 的格式版本为 %2，而此 SolarFlow 最高只能读取版本 %3。请更新 SolarFlow。</translation>
    </message>
    <message>
        <source>%1 is not on a regular latitude-longitude grid. Request ERA5 at 0.25 by 0.25 degrees.</source>
        <translation>%1 不在规则的经纬度网格上。请按 0.25 × 0.25 度请求 ERA5 数据。</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not a GRIB file (%2). Download it again.</source>
        <translation>%1 不完整、已损坏或不是 GRIB 文件（%2）。请重新下载。</translation>
    </message>
    <message>
        <source>%1 has no array named %2 with the axes time, row and column. Use SolarCube&apos;s own file.</source>
        <translation>%1 中没有名为 %2 且以时间、行、列为轴的数组。请使用 SolarCube 的原始文件。</translation>
    </message>
    <message>
        <source>%1 declares frames of %2 x %3 cells; from 1 to %4 cells can be read.</source>
        <translation>%1 声明每帧有 %2 x %3 个格点，而可读取的格点数为 1 至 %4。</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not an HDF5 file. Download it again.</source>
        <translation>%1 不完整、已损坏或不是 HDF5 文件。请重新下载。</translation>
    </message>
    <message>
        <source>%1 has %2 x %3 pixels, and %4 can be read. Cut it into parts.</source>
        <translation>%1 有 %2 x %3 个像素，而最多只能读取 %4 个。请将其切分成几部分。</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged, or not a PNG or JPEG image. Save it again.</source>
        <translation>%1 不完整、已损坏，或不是 PNG 或 JPEG 图像。请重新保存。</translation>
    </message>
    <message>
        <source>%1 has no variable %2. Restore or recreate the file.</source>
        <translation>%1 中没有变量 %2。请恢复或重新创建该文件。</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not NetCDF (%2). Download or make it again.</source>
        <translation>%1 不完整、已损坏或不是 NetCDF 文件（%2）。请重新下载或生成。</translation>
    </message>
    <message>
        <source>Cannot write %1 (%2). Check the free space and the permissions.</source>
        <translation>无法写入 %1（%2）。请检查可用空间和权限。</translation>
    </message>
    <message>
        <source>%1 is cut off, or is not a row-major NumPy array of numbers. Copy or make it again.</source>
        <translation>%1 不完整，或不是行优先的 NumPy 数值数组。请重新复制或生成。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a checkpoint of 32-bit weights that torch.save() wrote. Copy it again.</source>
        <translation>%1 已损坏，或不是由 torch.save() 写入的 32 位权重检查点。请重新复制。</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>Cannot fetch %1: %2. Try again, or download it elsewhere and save %3 as %4.</source>
        <translation>无法下载 %1：%2。请重试，或在别处下载后将 %3 保存为 %4。</translation>
    </message>
    <message>
        <source>it</source>
        <translation>该文件</translation>
    </message>
    <message>
        <source>%1 does not match its checksum. Try again later.</source>
        <translation>%1 与其校验和不符。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 is cut off, or is not a safetensors file of 32-bit weights. Copy it again, or choose another file.</source>
        <translation>%1 不完整，或不是 32 位权重的 safetensors 文件。请重新复制，或选择其他文件。</translation>
    </message>
    <message>
        <source>%1, line %2: give %3 once, as a number, a word or a list, outside any [section].</source>
        <translation>%1 第 %2 行：%3 只能给出一次，其值须为数字、单词或列表，且不能位于任何 [section] 之内。</translation>
    </message>
    <message>
        <source>%1, line %2: give %3 once, as a number, a word or a list.</source>
        <translation>%1 第 %2 行：%3 只能给出一次，其值须为数字、单词或列表。</translation>
    </message>
    <message>
        <source>%1, line %2, is not TOML (%3). Write key = value, with words in quotes and a point in decimals.</source>
        <translation>%1 第 %2 行不是有效的 TOML（%3）。请写成 key = value，单词加引号，小数点用英文句点。</translation>
    </message>
    <message>
        <source>The output path is empty. Name a folder.</source>
        <translation>输出路径为空。请指定文件夹。</translation>
    </message>
    <message>
        <source>Another process is writing %1. Wait for it, or choose another folder.</source>
        <translation>另一个进程正在写入 %1。请等待其完成，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 is a file, and the output is a folder. Choose another path.</source>
        <translation>%1 是文件，而输出应为文件夹。请选择其他路径。</translation>
    </message>
    <message>
        <source>%1 already exists and holds %2, which this command did not write and will not overwrite. Choose another folder.</source>
        <translation>%1 已存在且包含 %2，该内容并非由此命令写入，也不会被覆盖。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder, or pass --overwrite.</source>
        <translation>%1 已存在。请选择其他文件夹，或指定 --overwrite。</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not a ZIP archive. Download it again.</source>
        <translation>%1 不完整、已损坏或不是 ZIP 压缩包。请重新下载。</translation>
    </message>
    <message>
        <source>It needs the channel %1, which SolarCube and ERA5 do not have.</source>
        <translation>它需要通道 %1，而 SolarCube 和 ERA5 都没有该通道。</translation>
    </message>
    <message>
        <source>It has %1 weight arrays where its settings call for %2.</source>
        <translation>它有 %1 个权重数组，而其设置要求 %2 个。</translation>
    </message>
    <message>
        <source>Cannot convert %1. %2</source>
        <translation>无法转换 %1。%2</translation>
    </message>
    <message>
        <source>%1 is not laid out as the SolarFlowRefiner code&apos;s checkpoints are, with flow_model, stats, metadata and args (%2).</source>
        <translation>%1 的结构与 SolarFlowRefiner 代码的检查点不同，后者包含 flow_model、stats、metadata 和 args（%2）。</translation>
    </message>
    <message>
        <source>There is no device &apos;%1&apos;. Use auto, cpu, cuda or cuda:N.</source>
        <translation>没有设备“%1”。请使用 auto、cpu、cuda 或 cuda:N。</translation>
    </message>
    <message>
        <source>Cannot use %1: this build of SolarFlow finds %2 CUDA devices. Use --device cpu, or build where an NVIDIA driver of 580 or later runs.</source>
        <translation>无法使用 %1：此 SolarFlow 构建版本找到 %2 个 CUDA 设备。请使用 --device cpu，或在运行 580 或更高版本 NVIDIA 驱动程序的机器上构建。</translation>
    </message>
    <message>
        <source>The model %1 needs %2 in units of &apos;%3&apos;, which %4 does not have. Choose another model, or train one on this data set.</source>
        <translation>模型 %1 需要单位为“%3”的 %2，而 %4 中没有。请选择其他模型，或在此数据集上训练一个模型。</translation>
    </message>
    <message>
        <source>The model %1 enlarges exactly %2 times, and %3 has another scale. Import it with --scale %2, or choose another model.</source>
        <translation>模型 %1 只能放大 %2 倍，而 %3 的倍数不同。请用 --scale %2 导入，或选择其他模型。</translation>
    </message>
    <message>
        <source>Learned from simulated data only.</source>
        <translation>仅由模拟数据训练。</translation>
    </message>
    <message>
        <source>Learned partly from simulated data.</source>
        <translation>部分由模拟数据训练。</translation>
    </message>
    <message>
        <source>Unvalidated: no samples were held out.</source>
        <translation>未验证：没有留出样本。</translation>
    </message>
    <message>
        <source>%1 may need a newer SolarFlow. %2</source>
        <translation>%1 可能需要更新版本的 SolarFlow。%2</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a SolarFlow model. Choose a file that &apos;solarflow train&apos; wrote.</source>
        <translation>%1 已损坏，或不是 SolarFlow 模型。请选择由“solarflow train”写入的文件。</translation>
    </message>
    <message>
        <source>The condition channels that the networks see. With none, they see the baseline.</source>
        <translation>输入网络的条件通道。设为 none 时，输入的是基线。</translation>
    </message>
    <message>
        <source>Fill gaps in the inputs from their surroundings and mark them, fill them and leave them unmarked, or set them to zero.</source>
        <translation>用周围的值填补输入中的缺测并加以标记，填补而不标记，或将其置为零。</translation>
    </message>
    <message>
        <source>What a level&apos;s head adds its correction to in the shared backbone: the encoder&apos;s guess, or the level before.</source>
        <translation>在共享主干中，每一级的头把修正量加到何处：编码器的初估，或上一级的结果。</translation>
    </message>
    <message>
        <source>What becomes of a negative estimate of a quantity that cannot be negative.</source>
        <translation>对于不可能为负的量，如何处理负的估计值。</translation>
    </message>
    <message>
        <source>A larger grid is predicted in overlapping windows of this many cells a side.</source>
        <translation>更大的网格会分成相互重叠的窗口来预测，窗口边长为此格点数。</translation>
    </message>
    <message>
        <source>The precision of predictions. bf16 is faster on a GPU that has it.</source>
        <translation>预测的数值精度。在支持 bf16 的 GPU 上，bf16 更快。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both a shipped model and a run in this folder. Write ./%1 for the run, or rename it to use the shipped model.</source>
        <translation>“%1”既是内置模型，也是此文件夹中的训练任务。要使用该任务，请写成 ./%1；要使用内置模型，请重命名该任务。</translation>
    </message>
    <message>
        <source>There is no model &apos;%1&apos;. Give a .safetensors file, a run&apos;s folder, or one of %2.</source>
        <translation>没有模型“%1”。请指定 .safetensors 文件、训练任务的文件夹，或以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 holds no %2. Wait for its first checkpoint.</source>
        <translation>%1 中没有 %2。请等待其第一个检查点。</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>%1 has no %2 samples. Choose another split, or all.</source>
        <translation>%1 没有 %2 样本。请选择其他划分，或使用 all。</translation>
    </message>
    <message>
        <source>The model %1 learned from hours with the %2 pairing, and %3 has the %4 pairing.</source>
        <translation>模型 %1 训练时的小时配对方式为 %2，而 %3 的配对方式为 %4。</translation>
    </message>
    <message>
        <source>%1 Import again with --pairing %2, or pass --ignore-pairing, which marks every output.</source>
        <translation>%1 请用 --pairing %2 重新导入，或指定 --ignore-pairing（所有输出都会带上标记）。</translation>
    </message>
    <message>
        <source>Learned at the scale %1, and run at %2.</source>
        <translation>训练时的倍数为 %1，运行时为 %2。</translation>
    </message>
    <message>
        <source>The setting %1 can only be chosen for training.</source>
        <translation>设置 %1 只能在训练时选择。</translation>
    </message>
    <message>
        <source>Run with %1=%2.</source>
        <translation>运行时使用了 %1=%2。</translation>
    </message>
    <message>
        <source>%1 has too little free memory for the model %2. Pass --device cpu, or a smaller --set window=N.</source>
        <translation>%1 的可用内存不足以运行模型 %2。请指定 --device cpu，或更小的 --set window=N。</translation>
    </message>
    <message>
        <source>%1 has no usable weights for %2. The file is damaged: copy or train it again.</source>
        <translation>%1 中没有 %2 的可用权重。文件已损坏，请重新复制或训练。</translation>
    </message>
    <message>
        <source>The chance that the last layer is skipped in training; less for earlier ones.</source>
        <translation>训练时跳过最后一层的概率；越靠前的层概率越小。</translation>
    </message>
    <message>
        <source>The convolutional encoder.</source>
        <translation>卷积编码器。</translation>
    </message>
    <message>
        <source>The compact flow methods&apos; encoder (local), or the paper&apos;s U-Net (solar).</source>
        <translation>紧凑型流方法的编码器（local），或论文的 U-Net（solar）。</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>双三次插值</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>One encoder with a small head for each step, or a whole U-Net for each step.</source>
        <translation>共用一个编码器且每步配一个小型输出头，或每步使用完整的 U-Net。</translation>
    </message>
    <message>
        <source>Channels in the heads of the shared backbone.</source>
        <translation>共享主干网络各输出头的通道数。</translation>
    </message>
    <message>
        <source>Recompute each U-Net pass during the backward pass, to save memory, or keep them all.</source>
        <translation>在反向传播时重算每次 U-Net 前向计算以节省内存，或全部保留。</translation>
    </message>
    <message>
        <source>The widths of a U-Net refiner; 0 for the generator&apos;s.</source>
        <translation>U-Net 细化器的各层宽度；0 表示与生成器相同。</translation>
    </message>
    <message>
        <source>The blocks of a U-Net refiner; 0 for the generator&apos;s.</source>
        <translation>U-Net 细化器的块数；0 表示与生成器相同。</translation>
    </message>
    <message>
        <source>The share of a run in which the generator&apos;s shared encoder learns alone, which is cheaper.</source>
        <translation>训练任务中仅训练生成器共享编码器的阶段所占比例，该阶段开销较低。</translation>
    </message>
    <message>
        <source>Steps from noise to the generator&apos;s result.</source>
        <translation>从噪声到生成器结果的步数。</translation>
    </message>
    <message>
        <source>How the generator&apos;s flow is integrated. Heun takes two passes a step.</source>
        <translation>生成器的流的积分方法。Heun 法每步需要两次前向计算。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Flow from noise</source>
        <translation>从噪声出发的流</translation>
    </message>
    <message>
        <source>Flow step %1 of %2</source>
        <translation>流的第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Refinement levels.</source>
        <translation>细化的级数。</translation>
    </message>
    <message>
        <source>Train the refiner on its own outputs, or on noisy states on the way to the answer.</source>
        <translation>用细化器自身的输出训练它，或用通往答案途中的含噪状态训练它。</translation>
    </message>
    <message>
        <source>Noise on the first level&apos;s path state.</source>
        <translation>第一级路径状态上的噪声。</translation>
    </message>
    <message>
        <source>Noise on the last level&apos;s path state.</source>
        <translation>最后一级路径状态上的噪声。</translation>
    </message>
    <message>
        <source>Each level starts from the last one&apos;s result (literal), or from a point between the generator&apos;s result and that (anchored).</source>
        <translation>每一级从上一级的结果出发（literal），或从生成器结果与上一级结果之间的某一点出发（anchored）。</translation>
    </message>
    <message>
        <source>How far a level moves towards its estimate.</source>
        <translation>每一级向其估计值移动的幅度。</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 级，共 %2 级</translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation>细化</translation>
    </message>
    <message>
        <source>Noise halfway along the correcting flow&apos;s path.</source>
        <translation>修正流路径中点处的噪声。</translation>
    </message>
    <message>
        <source>Weight of the error at the correcting flow&apos;s end.</source>
        <translation>修正流终点处误差的权重。</translation>
    </message>
    <message>
        <source>Steps of the correcting flow.</source>
        <translation>修正流的步数。</translation>
    </message>
    <message>
        <source>How the correcting flow is integrated.</source>
        <translation>修正流的积分方法。</translation>
    </message>
    <message>
        <source>All four of GalerkinFlow&apos;s losses have the weight 0. Raise one.</source>
        <translation>GalerkinFlow 的四项损失权重均为 0。请调高其中一项。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Path from the baseline</source>
        <translation>从基线出发的路径</translation>
    </message>
    <message>
        <source>Waves that encode a cell&apos;s position. Use 0 to learn from crops.</source>
        <translation>用于编码格点位置的波的数量。用裁剪块训练时请设为 0。</translation>
    </message>
    <message>
        <source>Weight of the absolute error along the path.</source>
        <translation>沿路径的绝对误差的权重。</translation>
    </message>
    <message>
        <source>Weight of the squared error along the path.</source>
        <translation>沿路径的平方误差的权重。</translation>
    </message>
    <message>
        <source>Weight of the one-step result&apos;s error.</source>
        <translation>单步结果误差的权重。</translation>
    </message>
    <message>
        <source>Weight of the error in that result&apos;s finite differences.</source>
        <translation>该结果的有限差分误差的权重。</translation>
    </message>
    <message>
        <source>Steps from the baseline to the result.</source>
        <translation>从基线到结果的步数。</translation>
    </message>
    <message>
        <source>Weight of the squared error in an estimate&apos;s loss.</source>
        <translation>估计值的损失中平方误差的权重。</translation>
    </message>
    <message>
        <source>Weight of the error in spatial gradients in an estimate&apos;s loss.</source>
        <translation>估计值的损失中空间梯度误差的权重。</translation>
    </message>
    <message>
        <source>Channels in the network&apos;s body.</source>
        <translation>网络主体的通道数。</translation>
    </message>
    <message>
        <source>Groups of blocks, each with a skip around it.</source>
        <translation>块的组数，每组都带有跳跃连接。</translation>
    </message>
    <message>
        <source>Blocks in the network, or in each of its groups.</source>
        <translation>网络中或其每个组中的块数。</translation>
    </message>
    <message>
        <source>Attention heads. They must divide the width.</source>
        <translation>注意力头数，必须能整除宽度。</translation>
    </message>
    <message>
        <source>Cells along the side of a window of attention.</source>
        <translation>注意力窗口每边的格点数。</translation>
    </message>
    <message>
        <source>Frequencies that are kept along each axis.</source>
        <translation>沿每个轴保留的频率数。</translation>
    </message>
    <message>
        <source>Channels in the convolutional encoder.</source>
        <translation>卷积编码器的通道数。</translation>
    </message>
    <message>
        <source>Blocks in the convolutional encoder.</source>
        <translation>卷积编码器的块数。</translation>
    </message>
    <message>
        <source>Layers in each of RDN&apos;s blocks.</source>
        <translation>RDN 每个块的层数。</translation>
    </message>
    <message>
        <source>Channels that each of RDN&apos;s layers adds.</source>
        <translation>RDN 每层增加的通道数。</translation>
    </message>
    <message>
        <source>Channels at each scale of the encoder or U-Net, finest first.</source>
        <translation>编码器或 U-Net 各尺度的通道数，从最精细的尺度开始。</translation>
    </message>
    <message>
        <source>Residual blocks at each scale.</source>
        <translation>每个尺度的残差块数。</translation>
    </message>
    <message>
        <source>The compact encoder also sees averages over squares of this many cells a side; 0 for none.</source>
        <translation>紧凑编码器还会看到方形区域内的平均值，区域边长为此格点数；0 表示不使用。</translation>
    </message>
    <message>
        <source>There is no method &apos;%1&apos;. Use one of %2.</source>
        <translation>没有方法“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Denoising</source>
        <translation>去噪</translation>
    </message>
    <message>
        <source>Steps of the diffusion.</source>
        <translation>扩散的步数。</translation>
    </message>
    <message>
        <source>The strength of the diffusion&apos;s noise.</source>
        <translation>扩散噪声的强度。</translation>
    </message>
    <message>
        <source>Let the refinement loss reach the generator, or stop it there, as a control.</source>
        <translation>让细化损失传到生成器，或在生成器之前将其截断以作对照。</translation>
    </message>
    <message>
        <source>Weight of the flow-matching loss beside the refinement loss.</source>
        <translation>流匹配损失相对于细化损失的权重。</translation>
    </message>
    <message>
        <source>The generator&apos;s learning rate as a multiple of the refiner&apos;s.</source>
        <translation>生成器的学习率相对于细化器学习率的倍数。</translation>
    </message>
    <message>
        <source>%1 heads cannot share a width of %2. Choose a width that is a larger multiple of the heads.</source>
        <translation>%1 个注意力头无法均分宽度 %2。请选择更大且为头数整数倍的宽度。</translation>
    </message>
    <message>
        <source>The paper&apos;s U-Net needs widths that are multiples of 16, and %1 is not one. Change the setting widths.</source>
        <translation>论文的 U-Net 要求宽度为 16 的倍数，而 %1 不是。请修改设置 widths。</translation>
    </message>
    <message>
        <source>This U-Net needs at least %1 x %1 cells, and got %2 x %3. Use a larger grid or crop, or fewer widths.</source>
        <translation>此 U-Net 至少需要 %1 x %1 个格点，而实际为 %2 x %3。请使用更大的网格或裁剪尺寸，或减少 widths 的项数。</translation>
    </message>
    <message>
        <source>%1 is damaged, so the run goes back to the checkpoint before it.</source>
        <translation>%1 已损坏，因此训练任务回退到前一个检查点。</translation>
    </message>
    <message>
        <source>%1 has no whole checkpoint. Start a new run, --from this one&apos;s model if it has one.</source>
        <translation>%1 没有完整的检查点。请新建训练任务；如果此任务已有模型，可用 --from 从该模型开始。</translation>
    </message>
    <message>
        <source>Caching the generator&apos;s results</source>
        <translation>正在缓存生成器的结果</translation>
    </message>
    <message>
        <source>The loss or its gradient stopped being finite at step %1. Start again with a lower learning_rate.</source>
        <translation>损失或其梯度在第 %1 步变为非有限值。请降低 learning_rate 后重新开始。</translation>
    </message>
    <message>
        <source>%1 has none of the channels &apos;%2&apos;. Change the setting channels.</source>
        <translation>%1 没有“%2”中的任何通道。请修改设置 channels。</translation>
    </message>
    <message>
        <source>%1 has no reference to learn from. Choose a data set that has one.</source>
        <translation>%1 没有可用于训练的参考。请选择带有参考的数据集。</translation>
    </message>
    <message>
        <source>%1 is a %2 model, which a %3 run cannot start from. Choose another model or method.</source>
        <translation>%1 是 %2 模型，%3 训练任务无法从它开始。请选择其他模型或方法。</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, which its weights depend on. Leave the setting out, or train without --from.</source>
        <translation>%1 的设置为 %2 = %3，其权重依赖于此。请去掉该设置，或在训练时不使用 --from。</translation>
    </message>
    <message>
        <source>%1 is not a run: it has no run.json. Give the folder that &apos;solarflow train --out&apos; made.</source>
        <translation>%1 不是训练任务：其中没有 run.json。请指定由“solarflow train --out”创建的文件夹。</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Restore it, or start a new run --from this one&apos;s model.</source>
        <translation>%1 不完整或已损坏。请将其恢复，或用 --from 从此任务的模型开始新的训练任务。</translation>
    </message>
    <message>
        <source>Another process is training %1. Stop it first, or wait for it.</source>
        <translation>另一个进程正在训练 %1。请先将其停止，或等待其完成。</translation>
    </message>
    <message>
        <source>Waiting for other runs.</source>
        <translation>正在等待其他训练任务。</translation>
    </message>
    <message>
        <source>Preparing.</source>
        <translation>正在准备。</translation>
    </message>
    <message>
        <source>Loss %1.</source>
        <translation>损失 %1。</translation>
    </message>
    <message>
        <source>Validation MAE by level: %1</source>
        <translation>各级验证 MAE：%1</translation>
    </message>
    <message>
        <source>Stopped and saved.</source>
        <translation>已停止并保存。</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>Length of the run; 0 leaves it to epochs.</source>
        <translation>训练任务的总步数；0 表示由 epochs 决定。</translation>
    </message>
    <message>
        <source>Passes over the training samples, if steps is 0.</source>
        <translation>遍历训练样本的轮数，在 steps 为 0 时使用。</translation>
    </message>
    <message>
        <source>Samples in a step.</source>
        <translation>每步的样本数。</translation>
    </message>
    <message>
        <source>The share of training crops that get a hole in their fine channels, so that real gaps leave no halo.</source>
        <translation>在高分辨率通道中挖出空洞的训练裁剪块所占比例，用以避免真实缺测周围出现光晕。</translation>
    </message>
    <message>
        <source>Learn from random squares of this many cells; 0 for whole tiles.</source>
        <translation>用边长为此格点数的随机方块训练；0 表示使用整个图块。</translation>
    </message>
    <message>
        <source>Warm the rate up and let it fall along a cosine, or keep it constant.</source>
        <translation>学习率先预热再按余弦曲线下降，或保持不变。</translation>
    </message>
    <message>
        <source>The networks&apos; arithmetic while they learn. auto is bf16 on a GPU that has it, and otherwise fp32.</source>
        <translation>网络训练时的运算精度。auto 在支持 bf16 的 GPU 上为 bf16，否则为 fp32。</translation>
    </message>
    <message>
        <source>Muon for the hidden layers and AdamW for the rest, or AdamW for all.</source>
        <translation>隐藏层用 Muon、其余用 AdamW，或全部用 AdamW。</translation>
    </message>
    <message>
        <source>Brighten and darken patches of the reflectances by up to about this share, so that a model from simulated skies bears real ones.</source>
        <translation>将反射率的局部斑块调亮或调暗，幅度至多约为此比例，使从模拟天空学到的模型也能应对真实天空。</translation>
    </message>
    <message>
        <source>The learning rate at its peak.</source>
        <translation>峰值学习率。</translation>
    </message>
    <message>
        <source>How fast the weights shrink, as a multiple of the learning rate.</source>
        <translation>权重衰减的速度，以学习率的倍数表示。</translation>
    </message>
    <message>
        <source>The largest gradient norm of each network.</source>
        <translation>每个网络的最大梯度范数。</translation>
    </message>
    <message>
        <source>Decay of the weight average that becomes the model. It is lower early in a run.</source>
        <translation>权重滑动平均的衰减率，该平均即为最终模型。训练初期衰减率较低。</translation>
    </message>
    <message>
        <source>Steps between validations; 0 for once an epoch.</source>
        <translation>两次验证之间的步数；0 表示每轮验证一次。</translation>
    </message>
    <message>
        <source>The most samples to validate on; 0 for all.</source>
        <translation>用于验证的最大样本数；0 表示全部。</translation>
    </message>
    <message>
        <source>Stop after this many validations without improvement; 0 never does.</source>
        <translation>连续这么多次验证没有改进后停止；0 表示不提前停止。</translation>
    </message>
    <message>
        <source>Steps between checkpoints.</source>
        <translation>两个检查点之间的步数。</translation>
    </message>
    <message>
        <source>Determines the initial weights, the order of samples and all noise.</source>
        <translation>决定初始权重、样本顺序和所有噪声。</translation>
    </message>
    <message>
        <source>%1 has nothing to learn. Use it directly, with --model %1.</source>
        <translation>%1 无需训练。请通过 --model %1 直接使用。</translation>
    </message>
    <message>
        <source>%1 has too few days for a training split. Import more days, or pass --split all, which marks the model as unvalidated.</source>
        <translation>%1 的天数太少，无法形成训练划分。请导入更多天的数据，或指定 --split all（模型将被标记为未验证）。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>Training its generator</source>
        <translation>生成器训练中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Give the run &apos;%1&apos; a name of its own, of letters, digits and dashes.</source>
        <translation>请为训练任务“%1”取一个不重复的名称，由字母、数字和连字符组成。</translation>
    </message>
    <message>
        <source>The run %1 starts from &apos;%2&apos;, which is not a run before it.</source>
        <translation>训练任务 %1 从“%2”开始，但后者不是排在它之前的任务。</translation>
    </message>
    <message>
        <source>Add a [[run]] with a method.</source>
        <translation>请添加一个带有 method 的 [[run]]。</translation>
    </message>
    <message>
        <source>The run %1 has another method or %2 than the study gives it. Delete it, or choose another folder for the study.</source>
        <translation>训练任务 %1 的方法或 %2 与实验中指定的不同。请删除该任务，或为实验选择其他文件夹。</translation>
    </message>
    <message>
        <source>There is no study &apos;%1&apos;. Give a TOML file, or one of %2.</source>
        <translation>没有实验“%1”。请指定 TOML 文件，或以下之一：%2。</translation>
    </message>
    <message>
        <source>This mpirun does not belong to the Open MPI, if any, that SolarFlow was built with. Start it with &apos;./run mpirun&apos;.</source>
        <translation>此 mpirun 不属于构建 SolarFlow 时所用的 Open MPI（如有）。请用“./run mpirun”启动。</translation>
    </message>
    <message>
        <source>Training a generator first, as %1.</source>
        <translation>先训练生成器，保存为 %1。</translation>
    </message>
    <message>
        <source>Training on %1.</source>
        <translation>正在 %1 上训练。</translation>
    </message>
    <message>
        <source>Training in %1 processes, the first on %2.</source>
        <translation>正在用 %1 个进程训练，第一个进程在 %2 上。</translation>
    </message>
    <message>
        <source>%1 does not hold the samples that the run %2 began with. Give that data set, or start a new run --from this one.</source>
        <translation>%1 中的样本与训练任务 %2 开始时所用的不同。请指定原数据集，或用 --from 从此任务开始新的训练任务。</translation>
    </message>
    <message>
        <source>A batch of %1 cannot be shared among %2 processes. Use fewer of them.</source>
        <translation>大小为 %1 的批量无法分配给 %2 个进程。请减少进程数。</translation>
    </message>
    <message>
        <source>Refinement diverges: MAE rises from %1 at level %2 to %3 at the last. Try update=anchored, or train with states=unrolled.</source>
        <translation>细化发散：MAE 从第 %2 级的 %1 升至最后一级的 %3。请尝试 update=anchored，或使用 states=unrolled 训练。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>Waiting for other runs</source>
        <translation>正在等待其他任务</translation>
    </message>
    <message>
        <source>%1 Or pass --no-figures.</source>
        <translation>%1 也可以指定 --no-figures。</translation>
    </message>
    <message>
        <source>Samples: %1 train, %2 validation, %3 test.</source>
        <translation>样本数：训练 %1，验证 %2，测试 %3。</translation>
    </message>
    <message>
        <source>These samples were not imported, so nothing was converted or dropped.</source>
        <translation>这些样本不是导入的，因此没有任何转换或剔除。</translation>
    </message>
    <message>
        <source>Choose a tile or a region, and a last day that is not before the first.</source>
        <translation>请选择图块或区域，且结束日期不能早于起始日期。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number of hours from -14 to 14, such as 5.5.</source>
        <translation>“%1”不是 -14 至 14 之间的小时数（例如 5.5）。</translation>
    </message>
    <message>
        <source>Tick at least one tile.</source>
        <translation>请至少勾选一个图块。</translation>
    </message>
    <message>
        <source>There is no language &apos;%1&apos;. Use en, de or zh.</source>
        <translation>没有语言“%1”。请使用 en、de 或 zh。</translation>
    </message>
    <message>
        <source>Maps cannot be drawn, because EGL offers no OpenGL here. Start SolarFlow with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>此处的 EGL 不提供 OpenGL，因此无法绘制地图。请设置 LIBGL_ALWAYS_SOFTWARE=1 后启动 SolarFlow。</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>正在运行模型</translation>
    </message>
    <message>
        <source>Films need FFmpeg. Install it, and put it on the path.</source>
        <translation>生成视频需要 FFmpeg。请安装它，并将其加入 PATH。</translation>
    </message>
    <message>
        <source>Making the film</source>
        <translation>正在生成视频</translation>
    </message>
    <message>
        <source>FFmpeg could not write %1: %2</source>
        <translation>FFmpeg 无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 must end in .pdf, .png, .csv, .mp4, .gif or .nc.</source>
        <translation>%1 必须以 .pdf、.png、.csv、.mp4、.gif 或 .nc 结尾。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a length of %2 to %3 pixels. Write it like 1920px, 89mm or 3.5in, or as single, one-and-a-half or double.</source>
        <translation>“%1”不是 %2 至 %3 像素之间的长度。请写成 1920px、89mm 或 3.5in 的形式，或使用 single、one-and-a-half 或 double。</translation>
    </message>
    <message>
        <source>Another export is under way. Try again when it has ended.</source>
        <translation>另一项导出正在进行。请在其结束后重试。</translation>
    </message>
    <message>
        <source>No data set is open.</source>
        <translation>未打开数据集。</translation>
    </message>
    <message>
        <source>This page has nothing to save as %1.</source>
        <translation>此页面没有可保存为 %1 的内容。</translation>
    </message>
    <message>
        <source>This page has no figure &apos;%1&apos;. Use one of %2.</source>
        <translation>此页面没有图“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>The Train page&apos;s figures can only be exported from the window.</source>
        <translation>“训练”页面的图只能从窗口中导出。</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>正在渲染</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder.</source>
        <translation>无法写入 %1：%2。请检查文件夹。</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and follow your runs again.</source>
        <translation>%1 已损坏。请将其删除，然后重新跟踪训练任务。</translation>
    </message>
    <message>
        <source>Cannot start %1. Build or install SolarFlow again.</source>
        <translation>无法启动 %1。请重新构建或安装 SolarFlow。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder.</source>
        <translation>%1 已存在。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Trained on this scene (†).</source>
        <translation>训练时用过此场景（†）。</translation>
    </message>
    <message>
        <source>A view has no option &apos;%1&apos;.</source>
        <translation>视图没有选项“%1”。</translation>
    </message>
    <message>
        <source>The option %1 cannot be &apos;%2&apos;. It takes: %3</source>
        <translation>选项 %1 不能为“%2”。可用的值：%3</translation>
    </message>
    <message>
        <source>%1 has no site &apos;%2&apos;. Use one of %3.</source>
        <translation>%1 中没有站点“%2”。请使用以下之一：%3。</translation>
    </message>
    <message>
        <source>%1 has no scene &apos;%2&apos;. Name one from %3 to %4.</source>
        <translation>%1 中没有场景“%2”。请指定 %3 至 %4 之间的场景。</translation>
    </message>
    <message>
        <source>Open a data set to train on.</source>
        <translation>请打开用于训练的数据集。</translation>
    </message>
    <message>
        <source>The model to start from has not been read.</source>
        <translation>作为起点的模型尚未读取。</translation>
    </message>
    <message>
        <source>This data set has too few days for a training split. Learn from all samples.</source>
        <translation>此数据集的天数太少，无法形成训练划分。请使用全部样本训练。</translation>
    </message>
    <message>
        <source>Name a folder for the run.</source>
        <translation>请为训练任务指定文件夹。</translation>
    </message>
    <message>
        <source>With this data and these models, %1 cannot be &apos;%2&apos;. Use one of %3.</source>
        <translation>对于当前的数据和模型，%1 不能为“%2”。请使用以下之一：%3。</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>起伏图</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>层叠图</translation>
    </message>
    <message>
        <source>Time-lapse</source>
        <translation>延时动画</translation>
    </message>
    <message>
        <source>Bicubic baseline</source>
        <translation>双三次插值基线</translation>
    </message>
    <message>
        <source>ERA5 baseline</source>
        <translation>ERA5 基线</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Wavelength (km)</source>
        <translation>波长（km）</translation>
    </message>
    <message>
        <source>Wavelength (cells)</source>
        <translation>波长（格点）</translation>
    </message>
    <message>
        <source>(%1)² km²</source>
        <translation>(%1)² km²</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1°S</source>
        <translation>%1°S</translation>
    </message>
    <message>
        <source>%1°N</source>
        <translation>%1°N</translation>
    </message>
    <message>
        <source>%1°W</source>
        <translation>%1°W</translation>
    </message>
    <message>
        <source>%1°E</source>
        <translation>%1°E</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>个例 %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format, in the letters of Qt&apos;s QDate::toString().</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>第 %1 部分</translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>%1–%2 UTC</source>
        <translation>%1–%2 UTC</translation>
    </message>
    <message>
        <source>%1, %2 · %3 split</source>
        <translation>%1，%2 · %3划分</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1，%2，%3</translation>
    </message>
    <message>
        <source>Simulated skies</source>
        <translation>模拟天空</translation>
    </message>
    <message>
        <source>Simulated flows</source>
        <translation>模拟流场</translation>
    </message>
    <message>
        <source>%1 is not a workspace, or is damaged. Open an earlier copy. (%2)</source>
        <translation>%1 不是工作区，或已损坏。请打开较早的副本。（%2）</translation>
    </message>
    <message>
        <source>The workspace will not be kept for the next start, because %1 cannot be written to. Save it from the File menu.</source>
        <translation>由于无法写入 %1，工作区不会保留到下次启动。请通过“文件”菜单保存。</translation>
    </message>
</context>
<context>
    <name>solarflow::TrainPage</name>
    <message>
        <source>No runs yet. Start one on the left, or follow a folder that a cluster is writing.
A run goes on after this window is closed.</source>
        <translation>还没有训练任务。请在左侧开始一个，或跟踪集群正在写入的文件夹。
关闭此窗口后，训练任务仍会继续。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Open in E&amp;xplore</source>
        <translation>在“探索”中打开(&amp;X)</translation>
    </message>
    <message>
        <source>Stop and &amp;keep</source>
        <translation>停止并保留(&amp;K)</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>D&amp;iscard…</source>
        <translation>丢弃(&amp;I)…</translation>
    </message>
    <message>
        <source>Follo&amp;w a folder…</source>
        <translation>跟踪文件夹(&amp;W)…</translation>
    </message>
    <message>
        <source>Follow a run</source>
        <translation>跟踪训练任务</translation>
    </message>
    <message>
        <source>Stud&amp;y</source>
        <translation>实验(&amp;Y)</translation>
    </message>
    <message>
        <source>Train and compare several methods on the open data set.</source>
        <translation>在已打开的数据集上训练并对比多种方法。</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Run a study</source>
        <translation>运行实验</translation>
    </message>
    <message>
        <source>Studies (*.toml)</source>
        <translation>实验 (*.toml)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>The run ended without a word: it was killed, or its machine went down. It can resume from its last checkpoint.</source>
        <translation>训练任务意外结束，未留下任何消息：它被强制终止，或所在机器已停机。可从最近的检查点继续。</translation>
    </message>
    <message>
        <source>The selected run learns from simulated data.</source>
        <translation>所选训练任务使用模拟数据训练。</translation>
    </message>
    <message>
        <source>Discard the run</source>
        <translation>丢弃训练任务</translation>
    </message>
    <message>
        <source>Delete %1, with its model and checkpoints? This cannot be undone.</source>
        <translation>要删除 %1 及其模型和检查点吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>solarflow::Trial</name>
    <message>
        <source>The trial was killed, most likely for lack of memory. Use a smaller batch, crop or network.</source>
        <translation>试运行被强制终止，很可能是因为内存不足。请减小批量、裁剪尺寸或网络规模。</translation>
    </message>
    <message>
        <source>About %1 and %2 of memory on %3.</source>
        <translation>在 %3 上约需 %1，占用 %2 内存。</translation>
    </message>
</context>
<context>
    <name>solarflow::WelcomePage</name>
    <message>
        <source>No data set is open</source>
        <translation>未打开数据集</translation>
    </message>
    <message>
        <source>Drop a data set here, or ERA5, SolarCube, NetCDF or station files to import them.</source>
        <translation>将数据集拖放到此处，或拖放 ERA5、SolarCube、NetCDF 或观测站文件以导入。</translation>
    </message>
</context>
<context>
    <name>solarflow::WorkspaceKeeper</name>
    <message>
        <source>It has been renamed to %1.</source>
        <translation>已将其重命名为 %1。</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>The bookmarks have changed. Save this workspace before opening the other?</source>
        <translation>书签已更改。要在打开另一个工作区之前保存此工作区吗？</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>保存工作区</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
</TS>
