<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_US">
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>纸张(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Brief: fit a GitHub issue</source>
        <translation>精简：适合 GitHub Issue 的长度(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Sections:</source>
        <translation>章节(&amp;S)：</translation>
    </message>
    <message>
        <source>Preview of the start:</source>
        <translation>开头部分预览：</translation>
    </message>
    <message>
        <source>&amp;Report:</source>
        <translation>报告(&amp;R)：</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Pac&amp;kage</source>
        <translation>软件包(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Lineage</source>
        <translation>版本谱系(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审阅(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;New Window</source>
        <translation>新建窗口(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>A changelog, several of one project, or a review</source>
        <translation>同一项目的一份或多份变更日志，或审阅文件</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>A folder of changelogs, or a checkout</source>
        <translation>存放变更日志的文件夹，或检出的代码仓库</translation>
    </message>
    <message>
        <source>Open &amp;Kubernetes</source>
        <translation>打开 Kubernetes(&amp;K)</translation>
    </message>
    <message>
        <source>Open Kubernetes</source>
        <translation>打开 Kubernetes</translation>
    </message>
    <message>
        <source>Downloaded once, then read from the cache</source>
        <translation>只下载一次，之后从缓存读取</translation>
    </message>
    <message>
        <source>Open from the &amp;Web…</source>
        <translation>从网络打开(&amp;W)…</translation>
    </message>
    <message>
        <source>Open from GitHub…</source>
        <translation>从 GitHub 打开…</translation>
    </message>
    <message>
        <source>A GitHub repository, or the address of a changelog</source>
        <translation>GitHub 仓库，或变更日志的网址</translation>
    </message>
    <message>
        <source>Open &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>An invented project that shows every view, offline</source>
        <translation>一个虚构项目，可离线体验所有视图</translation>
    </message>
    <message>
        <source>&amp;Add JSON Notes…</source>
        <translation>添加 JSON 条目(&amp;A)…</translation>
    </message>
    <message>
        <source>More files of this project. JSON notes add action flags, areas and KEP links</source>
        <translation>此项目的更多文件。JSON 条目可补充“需处理”标志、领域和 KEP 链接</translation>
    </message>
    <message>
        <source>Refres&amp;h</source>
        <translation>刷新(&amp;H)</translation>
    </message>
    <message>
        <source>Read the source again</source>
        <translation>重新读取数据源</translation>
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
        <source>Write the comparison or the current list to a file</source>
        <translation>将比较结果或当前列表写入文件</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>复制为 Markdown(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Browse</source>
        <translation>浏览(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pre-releases</source>
        <translation>预发布版(&amp;P)</translation>
    </message>
    <message>
        <source>Note or &amp;Source</source>
        <translation>条目或原文(&amp;S)</translation>
    </message>
    <message>
        <source>Switch between the rendered note and its source text</source>
        <translation>在渲染后的条目与其原文之间切换</translation>
    </message>
    <message>
        <source>Pr&amp;oblems in the Source</source>
        <translation>数据源中的问题(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Guess</source>
        <translation>自动推测(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Branching</source>
        <translation>分支式(&amp;B)</translation>
    </message>
    <message>
        <source>Each line branches from the previous line&apos;s .0</source>
        <translation>每条版本线都从上一条版本线的 .0 分出</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>线性(&amp;L)</translation>
    </message>
    <message>
        <source>Each line continues from what had been released when it began</source>
        <translation>每条版本线都承接其开始时已发布的内容</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Go to &amp;Release…</source>
        <translation>转到版本(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Trace a Name…</source>
        <translation>追踪名称(&amp;T)…</translation>
    </message>
    <message>
        <source>The life of a feature gate, flag, metric or API</source>
        <translation>特性门控、命令行参数、指标或 API 的演变历程</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>下一处差异(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation>上一处差异(&amp;P)</translation>
    </message>
    <message>
        <source>Check My &amp;Files…</source>
        <translation>检查我的文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Look in your manifests, units, scripts and dashboards for what the upgrade changes</source>
        <translation>在您的清单、systemd 单元、脚本和仪表盘中查找此次升级会改变的内容</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Queries and Shortcuts</source>
        <translation>查询语法与快捷键(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;About Relscope</source>
        <translation>关于 Relscope(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;luster…</source>
        <translation>集群(&amp;L)…</translation>
    </message>
    <message>
        <source>Cluster…</source>
        <translation>集群…</translation>
    </message>
    <message>
        <source>See what an upgrade breaks in a cluster that kubectl reaches</source>
        <translation>查看升级会在 kubectl 可访问的集群中破坏什么</translation>
    </message>
    <message>
        <source>F&amp;iles of the Source…</source>
        <translation>来源的文件(&amp;I)…</translation>
    </message>
    <message>
        <source>See which files were read, and choose others</source>
        <translation>查看读取了哪些文件，并选择其他文件</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>You run version A and want version B. See what changes, what to do and what to skip.</source>
        <translation>正在运行版本 A，想升级到版本 B？看看有哪些变化、哪些要处理、哪些可跳过。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>You can also drop files or a folder on this window.</source>
        <translation>也可以将文件或文件夹拖放到此窗口。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Supersedes %1</source>
        <translation>取代 %1</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>重新暴露</translation>
    </message>
    <message>
        <source>Fix not found</source>
        <translation>未找到修复</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>仍未修复</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Mentioned</source>
        <translation>提及</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>Unaffected</source>
        <translation>不受影响</translation>
    </message>
    <message>
        <source>it has no version number</source>
        <translation>它没有版本号</translation>
    </message>
    <message>
        <source>its line is fixed from %1</source>
        <translation>其版本线自 %1 起已修复</translation>
    </message>
    <message>
        <source>listed as fixed in %1, but also as affected (%2)</source>
        <translation>被列为已在 %1 中修复，但也被列为受影响（%2）</translation>
    </message>
    <message>
        <source>fixed in %1</source>
        <translation>已在 %1 中修复</translation>
    </message>
    <message>
        <source>inferred: its line is newer than %1, the last one that the advisory names</source>
        <translation>据推断，其版本线比公告提到的最后一条版本线 %1 更新</translation>
    </message>
    <message>
        <source>listed as affected (%1)</source>
        <translation>被列为受影响（%1）</translation>
    </message>
    <message>
        <source>the advisory says nothing about line %1</source>
        <translation>公告未提及版本线 %1</translation>
    </message>
    <message>
        <source>same text</source>
        <translation>文本相同</translation>
    </message>
    <message>
        <source>Downgraded</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Upgraded</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>%1 in %2, back in %3</source>
        <translation>%2 中 %1，%3 中恢复</translation>
    </message>
    <message>
        <source>Feature gate</source>
        <translation>特性门控</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>No SIG</source>
        <translation>无 SIG</translation>
    </message>
    <message>
        <source>No component</source>
        <translation>无组件</translation>
    </message>
    <message>
        <source>Action required</source>
        <translation>需处理</translation>
    </message>
    <message>
        <source>May break</source>
        <translation>可能不兼容</translation>
    </message>
    <message>
        <source>Known issues</source>
        <translation>已知问题</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Deprecations and removals</source>
        <translation>弃用与移除</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>其他变更</translation>
    </message>
    <message>
        <source>“%1” is not the number of a pull request.</source>
        <translation>“%1”不是 PR 编号。</translation>
    </message>
    <message>
        <source>There is no “%1:%2”. Choose from: %3.</source>
        <translation>没有“%1:%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>A note must match every term. Case does not matter.</source>
        <translation>条目必须匹配所有查询条件，不区分大小写。</translation>
    </message>
    <message>
        <source>A word, a phrase.</source>
        <translation>单词、短语。</translation>
    </message>
    <message>
        <source>One dash excludes; two start a flag&apos;s name.</source>
        <translation>一个短横线表示排除；两个短横线是命令行参数名的开头。</translation>
    </message>
    <message>
        <source>A label; a comma means or. Also %1.</source>
        <translation>标签；逗号表示“或”。也可用 %1。</translation>
    </message>
    <message>
        <source>A kind: %1.</source>
        <translation>类别：%1。</translation>
    </message>
    <message>
        <source>A pull request, an author. Also %1.</source>
        <translation>PR、作者。也可用 %1。</translation>
    </message>
    <message>
        <source>A CVE that the note names.</source>
        <translation>条目提到的 CVE。</translation>
    </message>
    <message>
        <source>Part of a heading above the note.</source>
        <translation>条目上方某个标题的一部分。</translation>
    </message>
    <message>
        <source>A name that the note is about. Also %1.</source>
        <translation>条目涉及的名称。也可用 %1。</translation>
    </message>
    <message>
        <source>A line, a release or a range.</source>
        <translation>版本线、版本或范围。</translation>
    </message>
    <message>
        <source>What needs action. Also %1.</source>
        <translation>需处理的条目。也可用 %1。</translation>
    </message>
    <message>
        <source>A state in the review. Also %1.</source>
        <translation>审阅状态。也可用 %1。</translation>
    </message>
    <message>
        <source>Promoted to beta</source>
        <translation>晋升为 Beta</translation>
    </message>
    <message>
        <source>Promoted to GA</source>
        <translation>晋升为 GA</translation>
    </message>
    <message>
        <source>Added as alpha</source>
        <translation>新增（Alpha）</translation>
    </message>
    <message>
        <source>Added as beta</source>
        <translation>新增（Beta）</translation>
    </message>
    <message>
        <source>Added as GA</source>
        <translation>新增（GA）</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>弃用</translation>
    </message>
    <message>
        <source>Promoted</source>
        <translation>晋升</translation>
    </message>
    <message>
        <source>same text as worded in %1</source>
        <translation>与 %1 中的措辞相同</translation>
    </message>
    <message>
        <source>reworded: both move %1 to %2</source>
        <translation>措辞不同：两者都将 %1 更新到 %2</translation>
    </message>
    <message>
        <source>same author</source>
        <translation>作者相同</translation>
    </message>
    <message>
        <source>same identifiers</source>
        <translation>标识符相同</translation>
    </message>
    <message>
        <source>%1% of the shorter note&apos;s words shared</source>
        <translation>较短条目中有 %1% 的单词重合</translation>
    </message>
    <message>
        <source>text %1% alike</source>
        <translation>文本相似度 %1%</translation>
    </message>
    <message>
        <source>reworded: %1</source>
        <translation>措辞不同：%1</translation>
    </message>
    <message>
        <source>same pull request, #%1</source>
        <translation>同一个 PR，#%1</translation>
    </message>
    <message>
        <source>“%1” is not in this changelog, which has no numbered releases.</source>
        <translation>“%1”不在此变更日志中，该日志没有带版本号的版本。</translation>
    </message>
    <message>
        <source>“%1” is not a version. Write one such as %2, or “latest”.</source>
        <translation>“%1”不是版本号。请输入 %2 这样的版本号，或“latest”。</translation>
    </message>
    <message>
        <source>%1 is not in this changelog. Nearest: %2.</source>
        <translation>%1 不在此变更日志中。最接近的版本：%2。</translation>
    </message>
    <message>
        <source>This output of “kubectl version” has no server version. Run it where it can reach the cluster.</source>
        <translation>这段“kubectl version”输出中没有服务端版本。请在能访问集群的环境中运行该命令。</translation>
    </message>
    <message>
        <source>The server&apos;s version %1 is read as %2.</source>
        <translation>服务端版本 %1 已识别为 %2。</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 已识别为 %2。</translation>
    </message>
    <message>
        <source>%1 is read as %2, the newest known release of that line.</source>
        <translation>%1 已识别为 %2，即该版本线已知的最新版本。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Both ends are %1, so nothing changes.</source>
        <translation>起始版本和目标版本都是 %1，因此没有变化。</translation>
    </message>
    <message>
        <source>This is a downgrade: %1 is older than %2. What you would give up is under “Not found in %1&apos;s notes”.</source>
        <translation>这是降级：%1 比 %2 旧。将失去的内容列在“%1 的条目中未找到”下。</translation>
    </message>
    <message>
        <source>The source has no notes for %1, so the result lacks whatever changed there.</source>
        <translation>数据源中没有 %1 的条目，因此结果缺少其中的变更。</translation>
    </message>
    <message>
        <source>Skipped %1.</source>
        <translation>已跳过 %1。</translation>
    </message>
    <message>
        <source>%1 and %2 are different packages, so neither contains the other.</source>
        <translation>%1 和 %2 属于不同的软件包，因此互不包含。</translation>
    </message>
    <message>
        <source>Line %1 is out of support since %2.</source>
        <translation>版本线 %1 已于 %2 停止支持。</translation>
    </message>
    <message>
        <source>Line %1 is out of support.</source>
        <translation>版本线 %1 已停止支持。</translation>
    </message>
    <message>
        <source>%1 was withdrawn.</source>
        <translation>%1 已被撤回。</translation>
    </message>
    <message>
        <source>%1 is not released yet.</source>
        <translation>%1 尚未发布。</translation>
    </message>
    <message>
        <source>%1 is a pre-release.</source>
        <translation>%1 是预发布版。</translation>
    </message>
    <message>
        <source>%1 has no notes of its own.</source>
        <translation>%1 本身没有条目。</translation>
    </message>
    <message>
        <source>No JSON notes are loaded for %1, so the list of what needs action may be short.</source>
        <translation>未加载 %1 的 JSON 条目，因此需处理的条目可能不全。</translation>
    </message>
    <message>
        <source>The advisory for %1 lists %2 as both affected and fixed.</source>
        <translation>%1 的安全公告将 %2 同时列为受影响和已修复。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) read</source>
        <translation>
            <numerusform>已读取 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>已跳过 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the %Ln name(s) that this upgrade changes is in your files (%1).</source>
        <translation>
            <numerusform>此次升级涉及的 %Ln 个名称均未出现在您的文件中（%1）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s) in your files: %1 certain, %2 possible (%3).</source>
        <translation>
            <numerusform>您的文件中有 %Ln 个发现项：%1 个确定，%2 个疑似（%3）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: there is no such file or folder</source>
        <translation>%1：没有此文件或文件夹</translation>
    </message>
    <message>
        <source>%1 cannot be read: permission denied</source>
        <translation>无法读取 %1：权限不足</translation>
    </message>
    <message>
        <source>The file does not show whether this is a flag of %1.</source>
        <translation>无法从文件看出这是否是 %1 的命令行参数。</translation>
    </message>
    <message>
        <source>The note does not say which program&apos;s flag it is.</source>
        <translation>条目未说明这是哪个程序的命令行参数。</translation>
    </message>
    <message>
        <source>The file does not show that it is set as a feature gate.</source>
        <translation>无法从文件看出它被设置为特性门控。</translation>
    </message>
    <message>
        <source>The note names the metric without the file&apos;s prefix.</source>
        <translation>条目中的指标名不带文件中所用的前缀。</translation>
    </message>
    <message>
        <source>The file does not show which kind it uses this version for.</source>
        <translation>无法从文件看出此版本用于哪种资源类型。</translation>
    </message>
    <message>
        <source>The note names other kinds than %1.</source>
        <translation>条目提到的是 %1 以外的资源类型。</translation>
    </message>
    <message>
        <source>%1 brings it back.</source>
        <translation>%1 将其恢复。</translation>
    </message>
    <message>
        <source>Only a pre-release lists the change; it may have been undone.</source>
        <translation>只有预发布版列出了此变更；它可能已被撤销。</translation>
    </message>
    <message>
        <source>The note names the flag without its dashes.</source>
        <translation>条目中的命令行参数名不带短横线。</translation>
    </message>
    <message>
        <source>Incomplete download: %1</source>
        <translation>下载不完整：%1</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Deprecation</source>
        <translation>弃用</translation>
    </message>
    <message>
        <source>API change</source>
        <translation>API 变更</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Bug fix</source>
        <translation>缺陷修复</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <comment>the format of a date</comment>
        <translation>yyyy/MM/dd</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”. Choose from: %3.</source>
        <translation>--%1 不接受“%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>One of %1. The default follows the ending of -o, or is text.</source>
        <translation>%1 之一。默认由 -o 的扩展名决定，否则为 text。</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>写入 FILE 而非标准输出。</translation>
    </message>
    <message>
        <source>More files of the same project, such as JSON notes. Repeatable.</source>
        <translation>同一项目的更多文件，例如 JSON 条目。可多次指定。</translation>
    </message>
    <message>
        <source>Keep only the notes that match.</source>
        <translation>只保留匹配的条目。</translation>
    </message>
    <message>
        <source>Check your manifests, units, scripts and dashboards in PATH against the comparison. Repeatable.</source>
        <translation>对照比较结果，检查 PATH 中的清单、systemd 单元、脚本和仪表盘。可多次指定。</translation>
    </message>
    <message>
        <source>Cut Markdown to what fits a GitHub issue, and say what was left out.</source>
        <translation>将 Markdown 精简到 GitHub Issue 能容纳的长度，并说明省略了什么。</translation>
    </message>
    <message>
        <source>a4 or letter, for PDF. The default follows the locale.</source>
        <translation>a4 或 letter，用于 PDF。默认由区域设置决定。</translation>
    </message>
    <message>
        <source>Exit with 3 when the comparison has any of: %1.</source>
        <translation>比较结果含有以下任一项时，以退出码 3 退出：%1。</translation>
    </message>
    <message>
        <source>branching or linear: how releases descend from each other. The default is a guess.</source>
        <translation>branching 或 linear：版本之间的继承方式。默认自动推测。</translation>
    </message>
    <message>
        <source>Read one package of a monorepo.</source>
        <translation>读取 monorepo 中的一个软件包。</translation>
    </message>
    <message>
        <source>Use only the cache for a remote source.</source>
        <translation>对远程数据源只使用缓存。</translation>
    </message>
    <message>
        <source>Also copy the fetched files to DIR, which opens without a network.</source>
        <translation>同时将获取的文件复制到 DIR，该目录可离线打开。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show Relscope&apos;s version.</source>
        <translation>显示 Relscope 的版本。</translation>
    </message>
    <message>
        <source>Put -- before a query or a name that starts with a dash.</source>
        <translation>查询或名称以短横线开头时，请在其前面加上 --。</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>“%1”不是命令。</translation>
    </message>
    <message>
        <source>Usage: relscope %1 %2</source>
        <translation>用法：relscope %1 %2</translation>
    </message>
    <message>
        <source>--%1 needs a command, such as “compare”.</source>
        <translation>--%1 需要与命令一起使用，例如“compare”。</translation>
    </message>
    <message>
        <source>“%1” has no option --%2.</source>
        <translation>“%1”没有 --%2 选项。</translation>
    </message>
    <message>
        <source>--brief is for Markdown.</source>
        <translation>--brief 仅用于 Markdown。</translation>
    </message>
    <message>
        <source>--repo takes OWNER/NAME or the address of a repository, not “%1”.</source>
        <translation>--repo 的值应为 OWNER/NAME 或仓库地址，而不是“%1”。</translation>
    </message>
    <message>
        <source>--from and --to need a SOURCE.</source>
        <translation>--from 和 --to 需要指定 SOURCE。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>List the releases, newest first.</source>
        <translation>从新到旧列出各版本。</translation>
    </message>
    <message>
        <source>Show one release.</source>
        <translation>显示一个版本。</translation>
    </message>
    <message>
        <source>List the notes that match; all of them with no query.</source>
        <translation>列出匹配的条目；未指定查询时列出全部。</translation>
    </message>
    <message>
        <source>Show what the upgrade from FROM to TO brings.</source>
        <translation>显示从 FROM 升级到 TO 带来的变化。</translation>
    </message>
    <message>
        <source>Show the life of a feature gate, flag, metric or API.</source>
        <translation>显示特性门控、命令行参数、指标或 API 的演变历程。</translation>
    </message>
    <message>
        <source>Report what looks wrong, as file:line: message.</source>
        <translation>以“文件:行号: 消息”的格式报告可疑之处。</translation>
    </message>
    <message>
        <source>Refresh a remote source, and list the releases that are new.</source>
        <translation>刷新远程数据源，并列出新版本。</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>请尝试“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) need action.</source>
        <translation>
            <numerusform>%Ln 个条目需处理。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) may break.</source>
        <translation>
            <numerusform>%Ln 个条目可能不兼容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reopens %1.</source>
        <translation>会重新暴露 %1。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 与 %2 对比</translation>
    </message>
    <message>
        <source>The two texts are equal.</source>
        <translation>两份文本相同。</translation>
    </message>
    <message>
        <source>%1 is a path here, which wins over a name; there is nothing to fetch.</source>
        <translation>%1 在此处是一个路径，而路径优先于名称；没有需要获取的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln release(s); new: %2.</source>
        <translation>
            <numerusform>%1 有 %Ln 个版本；新增 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Queries:</source>
        <translation>查询：</translation>
    </message>
    <message>
        <source>Reads changelogs, and tells what changes between two releases, what to do and what to skip.</source>
        <translation>读取变更日志，告诉您两个版本之间有哪些变化、哪些要处理、哪些可跳过。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>1.30.3, v1.30.3-eks-a737599, 1.30 (the newest of that line), “latest”, or the output of “kubectl version”.</source>
        <translation>1.30.3、v1.30.3-eks-a737599、1.30（该版本线的最新版本）、“latest”或“kubectl version”的输出。</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 the work failed, 2 wrong usage or an unknown version, 3 findings.</source>
        <translation>退出码：0 完成，1 执行失败，2 用法错误或版本未知，3 有发现项。</translation>
    </message>
    <message>
        <source>%1. “relscope fetch” refreshes it.</source>
        <translation>%1。可用“relscope fetch”刷新。</translation>
    </message>
    <message>
        <source>A PDF is not for a terminal. Name a file with -o.</source>
        <translation>PDF 不能输出到终端。请用 -o 指定文件。</translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in %1</source>
        <translation>
            <numerusform>%1 中有 %Ln 个问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No problems in %Ln release(s).</source>
        <translation>
            <numerusform>%Ln 个版本中均未发现问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>In tables</source>
        <translation>在表格中</translation>
    </message>
    <message>
        <source>Open the row&apos;s pull request, or fold a group</source>
        <translation>打开该行的 PR，或折叠分组</translation>
    </message>
    <message>
        <source>The row&apos;s menu, with sorting and the choice of columns</source>
        <translation>该行的菜单，可排序和选择列</translation>
    </message>
    <message>
        <source>The next tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>In the search box</source>
        <translation>在搜索框中</translation>
    </message>
    <message>
        <source>Move through the results</source>
        <translation>在结果间移动</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Queries and Shortcuts</source>
        <translation>查询语法与快捷键</translation>
    </message>
    <message>
        <source>&amp;Queries</source>
        <translation>查询语法(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The German and Chinese texts are model-translated.</source>
        <translation>以 MIT 许可证发布的自由软件。德文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Built on Qt %1 and KDE Frameworks (LGPL), cmark-gfm, dtl and RapidFuzz.</source>
        <translation>基于 Qt %1 和 KDE Frameworks（LGPL）、cmark-gfm、dtl 及 RapidFuzz 构建。</translation>
    </message>
    <message>
        <source>About Relscope</source>
        <translation>关于 Relscope</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The note goes on; an export has all of it.</source>
        <translation>条目未显示完；导出后可查看全文。</translation>
    </message>
    <message>
        <source>by its heading</source>
        <translation>依据其所属标题</translation>
    </message>
    <message>
        <source>as its text says</source>
        <translation>依据其正文</translation>
    </message>
    <message>
        <source>as the JSON notes flag it</source>
        <translation>依据 JSON 条目中的标志</translation>
    </message>
    <message>
        <source>Known issue</source>
        <translation>已知问题</translation>
    </message>
    <message>
        <source>Part of: %1</source>
        <translation>属于：%1</translation>
    </message>
    <message>
        <source>%1, guessed from the wording</source>
        <translation>%1，根据措辞推测</translation>
    </message>
    <message>
        <source>SIG %1</source>
        <translation>SIG %1</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>领域 %1</translation>
    </message>
    <message>
        <source>also in %1</source>
        <translation>也见于 %1</translation>
    </message>
    <message>
        <source>Supersedes</source>
        <translation>取代</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a row to read all of it.</source>
        <translation>选择一行以查看完整内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln release(s)</source>
        <translation>
            <numerusform>%Ln 个版本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes since %1</source>
        <translation>自 %1 以来的变更</translation>
    </message>
    <message>
        <source>Release page</source>
        <translation>发布页面</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>&amp;Open Link</source>
        <translation>打开链接(&amp;O)</translation>
    </message>
    <message>
        <source>Copy &amp;Link</source>
        <translation>复制链接(&amp;L)</translation>
    </message>
    <message>
        <source>Superseded by a higher version</source>
        <translation>已被更高版本取代</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Commands need none: see “relscope --help”.</source>
        <translation>没有可用于打开窗口的图形显示环境。命令无需图形环境：请参阅“relscope --help”。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Net change</source>
        <translation>净变化</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>替代项</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>疑似</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>View</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>上游</translation>
    </message>
    <message>
        <source>CVE</source>
        <translation>CVE</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Fixed in</source>
        <translation>修复版本</translation>
    </message>
    <message>
        <source>From</source>
        <translation>原版本</translation>
    </message>
    <message>
        <source>To</source>
        <translation>新版本</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Hash, as listed (not verified)</source>
        <translation>所列哈希值（未校验）</translation>
    </message>
    <message>
        <source>%1, as listed: %2</source>
        <translation>所列 %1：%2</translation>
    </message>
    <message>
        <source>Copy %1 Hash</source>
        <translation>复制 %1 哈希值</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Copy Image Name</source>
        <translation>复制镜像名称</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Nearest safe</source>
        <translation>最近安全版本</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>a disputed status</comment>
        <translation>%1？</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>The highest version that the notes state at each end</source>
        <translation>条目中给出的起始端和目标端各自的最高版本</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Security advisories</source>
        <translation>安全公告</translation>
    </message>
    <message>
        <source>Module changes</source>
        <translation>模块变更</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Container images</source>
        <translation>容器镜像</translation>
    </message>
    <message>
        <source>All releases</source>
        <translation>所有版本</translation>
    </message>
    <message>
        <source>#%1 needs action, but the Markdown of %2 does not list it</source>
        <translation>#%1 需处理，但 %2 的 Markdown 未将其列出</translation>
    </message>
    <message>
        <source>%1 is listed twice; one release holds both</source>
        <translation>%1 列出了两次；两处内容已并入同一版本</translation>
    </message>
    <message>
        <source>the file is binary, not text</source>
        <translation>该文件是二进制文件，不是文本</translation>
    </message>
    <message>
        <source>the file has more than %1 lines, which is the limit</source>
        <translation>该文件超过了 %1 行的上限</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>该文件为空</translation>
    </message>
    <message>
        <source>this is a saved web page; download the raw file instead</source>
        <translation>这是保存下来的网页；请改为下载原始文件</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer; run “git lfs pull” to get the file</source>
        <translation>这是 Git LFS 指针；请运行“git lfs pull”获取文件</translation>
    </message>
    <message>
        <source>the JSON is broken at line %1: %2</source>
        <translation>JSON 第 %1 行有错误：%2</translation>
    </message>
    <message>
        <source>the tag “%1” is no version; it is listed by that name</source>
        <translation>标签“%1”不是版本号；已按该名称列出</translation>
    </message>
    <message>
        <source>this JSON lists no published releases</source>
        <translation>此 JSON 未列出任何已发布的版本</translation>
    </message>
    <message>
        <source>this JSON holds no release notes: expected an object keyed by pull request number</source>
        <translation>此 JSON 不含发布说明条目：应为以 PR 编号为键的对象</translation>
    </message>
    <message>
        <source>the file&apos;s name has no version, as release-notes-1.30.0.json has; its notes are listed under “Unassigned”</source>
        <translation>文件名不像 release-notes-1.30.0.json 那样带有版本号；其条目列在“Unassigned”下</translation>
    </message>
    <message>
        <source>the date could be day first or month first, so it is left out; write it as YYYY-MM-DD</source>
        <translation>无法确定日期是日在前还是月在前，因此已忽略；请写成 YYYY-MM-DD</translation>
    </message>
    <message>
        <source>text stands before any release heading; it is listed under “%1”</source>
        <translation>第一个版本标题之前有文本；已列在“%1”下</translation>
    </message>
    <message>
        <source>the file has no releases and no notes</source>
        <translation>该文件既没有版本，也没有条目</translation>
    </message>
    <message>
        <source>the credit says #%1 but links to #%2; taking #%3</source>
        <translation>署名处写的是 #%1，但链接指向 #%2；采用 #%3</translation>
    </message>
    <message>
        <source>lists or quotes are nested more than %1 deep, which is the limit</source>
        <translation>列表或引用的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>(no text)</source>
        <translation>（无文本）</translation>
    </message>
    <message>
        <source>Saved filter</source>
        <translation>已存筛选</translation>
    </message>
    <message numerus="yes">
        <source>%1, which sets aside %Ln new note(s)</source>
        <translation>
            <numerusform>%1，排除了 %Ln 个新条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>In your files</source>
        <translation>您的文件中</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Action required: %1</source>
        <translation>需处理：%1</translation>
    </message>
    <message>
        <source>May break: %1</source>
        <translation>可能不兼容：%1</translation>
    </message>
    <message>
        <source>CVEs reopened: %1, still open: %2, fixed: %3</source>
        <translation>CVE 重新暴露：%1，仍未修复：%2，已修复：%3</translation>
    </message>
    <message>
        <source>Route, one line at a time</source>
        <translation>升级路径（逐条版本线）</translation>
    </message>
    <message>
        <source>Fixes not found</source>
        <translation>未找到的修复</translation>
    </message>
    <message>
        <source>CVEs reopened</source>
        <translation>重新暴露的 CVE</translation>
    </message>
    <message>
        <source>A better target:</source>
        <translation>更好的目标版本：</translation>
    </message>
    <message>
        <source>Most likely to hurt</source>
        <translation>最可能造成影响</translation>
    </message>
    <message>
        <source>Notes on security</source>
        <translation>安全相关条目</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Summary and route</source>
        <translation>摘要与升级路径</translation>
    </message>
    <message>
        <source>Not found in the target&apos;s notes</source>
        <translation>目标版本的条目中未找到</translation>
    </message>
    <message>
        <source>Already had</source>
        <translation>已包含</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>HTML</source>
        <translation>HTML</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln item(s)</source>
        <translation>
            <numerusform>%1：%Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…还有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out to fit an issue</source>
        <translation>因 Issue 长度限制而省略</translation>
    </message>
    <message>
        <source>Hash, as listed</source>
        <translation>所列哈希值</translation>
    </message>
    <message>
        <source>The life of %1</source>
        <translation>%1 的演变历程</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln release(s)</source>
        <translation>
            <numerusform>%1，%Ln 个版本</numerusform>
        </translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Need action</source>
        <translation>需处理</translation>
    </message>
    <message>
        <source>Advisories</source>
        <translation>安全公告</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Releases of %1</source>
        <translation>%1 的版本</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>变更基准</translation>
    </message>
    <message>
        <source>This release has no notes.</source>
        <translation>此版本没有条目。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) of %1</source>
        <translation>
            <numerusform>%1 的 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1 is safe: %2.</source>
        <translation>%1 安全：%2。</translation>
    </message>
    <message>
        <source>%1 is affected: %2.</source>
        <translation>%1 受影响：%2。</translation>
    </message>
    <message>
        <source>%1 is not stated: %2.</source>
        <translation>%1 的情况未说明：%2。</translation>
    </message>
    <message>
        <source>Fetched within the hour</source>
        <translation>获取于 1 小时内</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n hour(s) ago</source>
        <translation>
            <numerusform>获取于 %n 小时前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n day(s) ago</source>
        <translation>
            <numerusform>获取于 %n 天前</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against itself</source>
        <translation>%1 与自身对比</translation>
    </message>
    <message>
        <source>Upgrade from %1 to %2</source>
        <translation>从 %1 升级到 %2</translation>
    </message>
    <message>
        <source>Downgrade from %1 to %2</source>
        <translation>从 %1 降级到 %2</translation>
    </message>
    <message>
        <source>Not found in %1&apos;s notes</source>
        <translation>%1 的条目中未找到</translation>
    </message>
    <message>
        <source>New to you</source>
        <translation>新获得</translation>
    </message>
    <message>
        <source>Changes that %1 has and %2 does not.</source>
        <translation>%1 有而 %2 没有的变更。</translation>
    </message>
    <message>
        <source>Listed on the way to %1, but %2 already has them as backports or from a pre-release.</source>
        <translation>这些变更列在通往 %1 的版本中，但 %2 已通过向后移植或预发布版包含它们。</translation>
    </message>
    <message>
        <source>%1 has these, and nothing that leads to %2 lists them. %2 may lack them, or they may apply to one branch only.</source>
        <translation>%1 有这些变更，但通往 %2 的版本均未列出。%2 可能缺少它们，也可能它们只适用于某一分支。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) of %1 not found in %2&apos;s notes.</source>
        <translation>
            <numerusform>%1 的 %Ln 项变更在 %2 的条目中未找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the newest known release of line %2.</source>
        <translation>%1 是版本线 %2 已知的最新版本。</translation>
    </message>
    <message numerus="yes">
        <source>It addresses %Ln CVE(s).</source>
        <translation>
            <numerusform>它解决了 %Ln 个 CVE。</numerusform>
        </translation>
    </message>
    <message>
        <source>It addresses %1.</source>
        <translation>它解决了 %1。</translation>
    </message>
    <message>
        <source>Superseded by %1</source>
        <translation>已被 %1 取代</translation>
    </message>
    <message>
        <source>Only a pre-release lists this; %1 does not</source>
        <translation>仅预发布版列出了此条目；%1 未列出</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低危</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中危</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高危</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>The changelog has no advisory for it; a new note in %1 names it.</source>
        <translation>变更日志中没有它的安全公告；%1 的一个新条目提到了它。</translation>
    </message>
    <message>
        <source>The changelog has no advisory for it; a note in %1 names it, and nothing that leads to %2 does.</source>
        <translation>变更日志中没有它的安全公告；%1 的一个条目提到了它，但通往 %2 的版本均未提及。</translation>
    </message>
    <message>
        <source>Relscope&apos;s own reading of the notes, the gravest first. It can be wrong both ways.</source>
        <translation>这是 Relscope 自己对条目的解读，最严重的排在最前。可能有误报，也可能有漏报。</translation>
    </message>
    <message>
        <source>Gates of graduated features removed</source>
        <translation>已毕业特性的门控被移除</translation>
    </message>
    <message>
        <source>No note names a feature gate, flag, metric or API “%1”.</source>
        <translation>没有条目提到名为“%1”的特性门控、命令行参数、指标或 API。</translation>
    </message>
    <message>
        <source>Near names: %1.</source>
        <translation>相近的名称：%1。</translation>
    </message>
    <message>
        <source>Labels changed</source>
        <translation>标签变更</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>请改用 %1。</translation>
    </message>
    <message>
        <source>This covers what the changelog states. It is no vulnerability scan.</source>
        <translation>这里只涵盖变更日志所述的内容，并非漏洞扫描。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已省略</translation>
    </message>
    <message>
        <source>In the other copy: %1</source>
        <translation>另一副本中：%1</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>未审阅</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Not relevant</source>
        <translation>不相关</translation>
    </message>
    <message>
        <source>the review has unresolved merge conflicts</source>
        <translation>审阅文件中有未解决的合并冲突</translation>
    </message>
    <message>
        <source>the review is damaged at line %1: %2</source>
        <translation>审阅文件第 %1 行已损坏：%2</translation>
    </message>
    <message>
        <source>the review has format %1, and this Relscope reads up to %2; it needs a newer Relscope</source>
        <translation>审阅文件的格式版本为 %1，而此 Relscope 最高支持 %2；需要更新版本的 Relscope</translation>
    </message>
    <message>
        <source>this is no Relscope review</source>
        <translation>这不是 Relscope 审阅文件</translation>
    </message>
    <message>
        <source>the review is damaged: it lacks its source or its marks</source>
        <translation>审阅文件已损坏：缺少数据源或标记</translation>
    </message>
    <message>
        <source>the review is damaged: the mark “%1” has no valid state or comment</source>
        <translation>审阅文件已损坏：标记“%1”没有有效的状态或备注</translation>
    </message>
    <message>
        <source>%1 is being saved by another Relscope; try again.</source>
        <translation>另一个 Relscope 正在保存 %1；请重试。</translation>
    </message>
    <message>
        <source>%1 was changed by someone else since it was read, so it was not overwritten.</source>
        <translation>%1 在读取后已被他人修改，因此未覆盖。</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB, which is the limit</source>
        <translation>该文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut off</source>
        <translation>gzip 数据已损坏或被截断</translation>
    </message>
    <message>
        <source>%1: the files add up to more than %2 MiB, which is the limit</source>
        <translation>%1：文件总大小超过了 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取该文件：%1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>没有此文件或文件夹</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>the rate limit is used up until %1.</source>
        <translation>请求限额已用完，将于 %1 恢复。</translation>
    </message>
    <message>
        <source>the rate limit is used up; try again in a minute.</source>
        <translation>请求限额已用完；请一分钟后重试。</translation>
    </message>
    <message>
        <source>the server wants a sign-in (401).</source>
        <translation>服务器要求登录（401）。</translation>
    </message>
    <message>
        <source>not found (404).</source>
        <translation>未找到（404）。</translation>
    </message>
    <message>
        <source>the server has a problem (%1); try again later.</source>
        <translation>服务器出现问题（%1）；请稍后重试。</translation>
    </message>
    <message>
        <source>the server refused the request (%1).</source>
        <translation>服务器拒绝了请求（%1）。</translation>
    </message>
    <message>
        <source>the answer is larger than %1 MiB, which is the limit.</source>
        <translation>响应超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>the server stopped answering.</source>
        <translation>服务器已停止响应。</translation>
    </message>
    <message>
        <source>no connection (%1). Check the network and the proxy settings.</source>
        <translation>无法连接（%1）。请检查网络和代理设置。</translation>
    </message>
    <message>
        <source>the download was cut off.</source>
        <translation>下载被中断。</translation>
    </message>
    <message>
        <source>the answer is a web page, perhaps a sign-in page, and not the file.</source>
        <translation>响应是一个网页（可能是登录页），而不是所需文件。</translation>
    </message>
    <message>
        <source>it leads to an address that is neither https nor as secure as itself.</source>
        <translation>它指向的网址既不是 https，安全性也不及原网址。</translation>
    </message>
    <message>
        <source>the server redirects in a loop.</source>
        <translation>服务器陷入循环重定向。</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>下载已取消。</translation>
    </message>
    <message>
        <source>(standard input)</source>
        <translation>（标准输入）</translation>
    </message>
    <message>
        <source>%1: the folder cannot be read</source>
        <translation>%1：无法读取该文件夹</translation>
    </message>
    <message>
        <source>%1: the folder has no changelog, such as CHANGELOG.md; name a file to open it anyway</source>
        <translation>%1：该文件夹中没有 CHANGELOG.md 之类的变更日志；如仍要打开，请指定文件</translation>
    </message>
    <message>
        <source>There is no package “%1”. Choose from: %2.</source>
        <translation>没有软件包“%1”。可选值：%2。</translation>
    </message>
    <message>
        <source>%1 is not in the cache, and --offline forbids fetching it.</source>
        <translation>%1 不在缓存中，而 --offline 禁止获取它。</translation>
    </message>
    <message>
        <source>%1 has no packages to choose from.</source>
        <translation>%1 没有可选的软件包。</translation>
    </message>
    <message>
        <source>%1 has no releases.</source>
        <translation>%1 没有任何版本。</translation>
    </message>
    <message>
        <source>%1: the answer is not the JSON that was expected.</source>
        <translation>%1：响应不是预期的 JSON。</translation>
    </message>
    <message>
        <source>%1: the folder has no changelog.</source>
        <translation>%1：该文件夹中没有变更日志。</translation>
    </message>
    <message>
        <source>%1 has neither a changelog nor releases.</source>
        <translation>%1 既没有变更日志，也没有发布版本。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Add them with File › Add JSON Notes or --with.</source>
        <translation>可通过“文件”菜单或 --with 添加。</translation>
    </message>
    <message>
        <source>Add the marks, comments, saved filter and files of a review.</source>
        <translation>加入某个审阅的标记、备注、已存筛选和文件。</translation>
    </message>
    <message>
        <source>The saved filter “%1” of %2 has an error.</source>
        <translation>%2 中已存筛选“%1”有错误。</translation>
    </message>
    <message>
        <source>Review %1 (%2)</source>
        <translation>审阅 %1（%2）</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 was not fetched. %2</source>
        <translation>未能获取 %1。%2</translation>
    </message>
    <message>
        <source>The JSON notes were not fetched. %1</source>
        <translation>未能获取 JSON 条目。%1</translation>
    </message>
    <message>
        <source>No note of this changelog matches “%1”.</source>
        <translation>此变更日志中没有与“%1”匹配的条目。</translation>
    </message>
    <message>
        <source>A dash stands alone. To exclude something, write it directly after the dash.</source>
        <translation>有一个单独的短横线。要排除某项，请将它紧接在短横线之后。</translation>
    </message>
    <message>
        <source>The source has no notes for %1, so the comparison starts from %2. It may list changes that you already have, and miss fixes that you would lose.</source>
        <translation>来源中没有 %1 的条目，因此比较从 %2 开始。结果可能列出您已有的变更，也可能漏掉您将失去的修复。</translation>
    </message>
    <message>
        <source>Advisories name %1, which the source lacks. Its notes for those lines are incomplete.</source>
        <translation>安全公告提到了 %1，但来源中没有。这些版本线的条目不完整。</translation>
    </message>
    <message>
        <source>No file could be read in %1, so nothing was checked there.</source>
        <translation>无法读取 %1 中的任何文件，因此那里未做任何检查。</translation>
    </message>
    <message>
        <source>Not checked (%1): %2.</source>
        <translation>未检查（%1）：%2。</translation>
    </message>
    <message>
        <source>documentation</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>written by Relscope</source>
        <translation>由 Relscope 写入</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>larger than %1 MiB</source>
        <translation>大于 %1 MiB</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>no regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>a link that leads in a circle</source>
        <translation>循环链接</translation>
    </message>
    <message>
        <source>Your files were not checked. %1</source>
        <translation>未检查您的文件。%1</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>The check has not finished.</source>
        <translation>检查尚未完成。</translation>
    </message>
    <message>
        <source>The unsaved review could not be restored. %1</source>
        <translation>无法恢复未保存的审阅。%1</translation>
    </message>
    <message>
        <source>It is kept as %1</source>
        <translation>它已保留为 %1</translation>
    </message>
    <message>
        <source>A review of standard input or of a pipe has no draft.</source>
        <translation>对标准输入或管道的审阅没有草稿。</translation>
    </message>
    <message>
        <source>Your marks are only in this window until you save the review. %1</source>
        <translation>保存审阅之前，您的标记只存在于此窗口中。%1</translation>
    </message>
    <message>
        <source>it does not match the saved filter</source>
        <translation>它与已存筛选不匹配</translation>
    </message>
    <message>
        <source>The saved filter sets every new note aside.</source>
        <translation>已存筛选排除了所有新条目。</translation>
    </message>
    <message>
        <source>The saved filter “%1” has an error, so it sets nothing aside. %2</source>
        <translation>已存筛选“%1”有错误，因此不会排除任何内容。%2</translation>
    </message>
    <message>
        <source>The review was made for %1, and nothing shows that this source is the same project.</source>
        <translation>此审阅是为 %1 创建的，没有迹象表明当前来源是同一个项目。</translation>
    </message>
    <message>
        <source>%1 is a review of another project: %2.</source>
        <translation>%1 是另一个项目的审阅：%2。</translation>
    </message>
    <message>
        <source>The review also reads %1, which is missing, so the list of what needs action may be short.</source>
        <translation>此审阅还会读取 %1，但它已不存在，因此需要处理的列表可能不完整。</translation>
    </message>
    <message>
        <source>%1 names another review as its source.</source>
        <translation>%1 将另一个审阅文件指定为其数据源。</translation>
    </message>
    <message>
        <source>The review was made from standard input or a pipe, which cannot be read again.</source>
        <translation>此审阅来自标准输入或管道，无法再次读取。</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
    <message>
        <source>%1 is one of the files that are being read, so it was not replaced. Name another file.</source>
        <translation>%1 是正在读取的文件之一，因此未被替换。请指定另一个文件。</translation>
    </message>
    <message>
        <source>--fail-on %1 cannot pass: nothing was read in %2.</source>
        <translation>--fail-on %1 无法通过：在 %2 中没有读取到任何内容。</translation>
    </message>
    <message>
        <source>Marks that belong to nothing in this comparison</source>
        <translation>不属于此比较中任何条目的标记</translation>
    </message>
    <message>
        <source>Nothing was checked (%1).</source>
        <translation>未检查任何内容（%1）。</translation>
    </message>
    <message>
        <source>It was marked in other words: “%1”</source>
        <translation>标记时的措辞不同：“%1”</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>“%1” is searched for as a word. Terms must all match; for a choice, separate values with commas, as in sig:node,network.</source>
        <translation>“%1”会被当作普通词语搜索。所有条件都必须匹配；如需任选其一，请用逗号分隔各个值，例如 sig:node,network。</translation>
    </message>
    <message>
        <source>No note of this changelog matches all of its terms.</source>
        <translation>此变更日志中没有条目同时匹配其所有条件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) under “%1” belong to no version, so the comparison leaves them out.</source>
        <translation>
            <numerusform>“%1”下的 %Ln 个条目不属于任何版本，因此比较未包含它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds a review, so it was not replaced. Name another file.</source>
        <translation>%1 中保存着一份审阅，因此未被替换。请指定其他文件。</translation>
    </message>
    <message>
        <source>The saved filter sets aside every note that is not reviewed yet.</source>
        <translation>已存筛选排除了所有尚未审阅的条目。</translation>
    </message>
    <message>
        <source>--fail-on %1 cannot pass while the saved filter sets aside every note that is not reviewed yet.</source>
        <translation>已存筛选排除了所有尚未审阅的条目，因此 --fail-on %1 无法通过。</translation>
    </message>
    <message>
        <source>Compare the flags, feature gates, APIs and metrics that the two releases offer.</source>
        <translation>对比两个版本提供的命令行参数、特性门控、API 和指标。</translation>
    </message>
    <message>
        <source>“diff” takes --query only with --offers.</source>
        <translation>“diff”只有在带 --offers 时才接受 --query。</translation>
    </message>
    <message>
        <source>Show A&apos;s notes against B&apos;s as a unified diff, or what each of them offers.</source>
        <translation>以统一差异格式对比 A 与 B 的条目，或对比两者各自提供的内容。</translation>
    </message>
    <message>
        <source>No note mentions this change.</source>
        <translation>没有条目提到这项变化。</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>In no note</source>
        <translation>无条目提及</translation>
    </message>
    <message>
        <source>First mentioned</source>
        <translation>首次提及</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>GA</source>
        <translation>GA</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>internal</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a flag&apos;s default</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>locked to %1</source>
        <translation>锁定为 %1</translation>
    </message>
    <message>
        <source>off by default</source>
        <translation>默认关闭</translation>
    </message>
    <message>
        <source>on by default</source>
        <translation>默认开启</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>已弃用</translation>
    </message>
    <message>
        <source>needs its replacement installed</source>
        <translation>需要安装其替代品</translation>
    </message>
    <message>
        <source>without effect</source>
        <translation>不再起作用</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>no longer served</source>
        <translation>不再提供</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a phrase</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>labels %1</source>
        <translation>标签 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 及另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Configuration API</source>
        <translation>配置 API</translation>
    </message>
    <message>
        <source>Admission plugin</source>
        <translation>准入插件</translation>
    </message>
    <message>
        <source>Volume type</source>
        <translation>卷类型</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Label or annotation</source>
        <translation>标签或注解</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a type of thing, and its kind or place</comment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a type of thing, and its program</comment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>%1 or earlier</source>
        <translation>%1 或更早</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>默认值 %1</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>no longer deprecated</source>
        <translation>不再弃用</translation>
    </message>
    <message>
        <source>works again</source>
        <translation>恢复可用</translation>
    </message>
    <message>
        <source>now %1</source>
        <comment>a stage</comment>
        <translation>现为 %1</translation>
    </message>
    <message>
        <source>default %1 → %2</source>
        <translation>默认值 %1 → %2</translation>
    </message>
    <message>
        <source>no longer locked</source>
        <translation>不再锁定</translation>
    </message>
    <message>
        <source>Changed and changed back</source>
        <translation>改动后又改回</translation>
    </message>
    <message>
        <source>Measured on %1</source>
        <translation>在 %1 上实测</translation>
    </message>
    <message>
        <source>Read from the data files of %1</source>
        <translation>读自 %1 的数据文件</translation>
    </message>
    <message>
        <source>Read from the source of %1</source>
        <translation>读自 %1 的源代码</translation>
    </message>
    <message>
        <source>Read from the note #%1</source>
        <translation>读自条目 #%1</translation>
    </message>
    <message>
        <source>Read from %1</source>
        <translation>读自 %1</translation>
    </message>
    <message>
        <source>%1: %2. %3.</source>
        <translation>%1：%2。%3。</translation>
    </message>
    <message>
        <source>Still there</source>
        <translation>仍然存在</translation>
    </message>
    <message>
        <source>New defaults and other changes</source>
        <translation>新的默认值及其他变化</translation>
    </message>
    <message>
        <source>Gone by the notes, but still there</source>
        <translation>条目称已移除，但仍然存在</translation>
    </message>
    <message>
        <source>Facts, against a note</source>
        <translation>事实，与条目不符</translation>
    </message>
    <message>
        <source>Facts and a note</source>
        <translation>事实和条目</translation>
    </message>
    <message>
        <source>Facts, in no note</source>
        <translation>事实，无条目提及</translation>
    </message>
    <message>
        <source>The net change of each feature gate, flag, metric and API version that the new notes name.</source>
        <translation>新条目提到的每个特性门控、命令行参数、指标和 API 版本的净变化。</translation>
    </message>
    <message>
        <source>The net change of each flag, feature gate, API and metric, from the facts about each release and from the new notes.</source>
        <translation>每个命令行参数、特性门控、API 和指标的净变化，来自各版本的事实和新条目。</translation>
    </message>
    <message>
        <source>The note %1 reads as if it were gone, but by the facts the target still has it.</source>
        <translation>条目 %1 读起来像是已移除，但根据事实，目标版本中它仍然存在。</translation>
    </message>
    <message>
        <source>Will fail</source>
        <translation>将会失败</translation>
    </message>
    <message>
        <source>Stops silently</source>
        <translation>静默失效</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>行为改变</translation>
    </message>
    <message>
        <source>Deprecated before this upgrade</source>
        <translation>在本次升级之前已弃用</translation>
    </message>
    <message>
        <source>%1 (%2): %3 since %4.</source>
        <translation>%1（%2）：自 %4 起%3。</translation>
    </message>
    <message>
        <source>%1 (%2): %3 in %4.</source>
        <translation>%1（%2）：在 %4 中%3。</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>在 %2 中%1。</translation>
    </message>
    <message>
        <source>Remove the setting.</source>
        <translation>请删除这项设置。</translation>
    </message>
    <message>
        <source>Remove the setting before the gate goes.</source>
        <translation>请在该门控被移除之前删除这项设置。</translation>
    </message>
    <message>
        <source>Your own value still holds.</source>
        <translation>你自己设置的值仍然有效。</translation>
    </message>
    <message>
        <source>Inferred from the note&apos;s wording</source>
        <translation>根据条目的措辞推断</translation>
    </message>
    <message>
        <source>Read from the note</source>
        <translation>读自该条目</translation>
    </message>
    <message>
        <source>These are the notes that have this text.</source>
        <translation>以下是包含这段文字的条目。</translation>
    </message>
    <message>
        <source>Flags of %1</source>
        <translation>%1 的命令行参数</translation>
    </message>
    <message>
        <source>Feature gates</source>
        <translation>特性门控</translation>
    </message>
    <message>
        <source>Feature gates of %1</source>
        <translation>%1 的特性门控</translation>
    </message>
    <message>
        <source>APIs</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Configuration APIs</source>
        <translation>配置 API</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>not measured here; it changes in %1</source>
        <translation>此版本未实测；它在 %1 中发生变化</translation>
    </message>
    <message>
        <source>Target safe</source>
        <translation>目标版本安全</translation>
    </message>
    <message>
        <source>Target affected</source>
        <translation>目标版本受影响</translation>
    </message>
    <message>
        <source>the fix is %1 %2, and it has %3</source>
        <translation>修复版本是 %1 %2，而它带有 %3</translation>
    </message>
    <message>
        <source>Its labels change, which matters only if the file relies on them.</source>
        <translation>它的标签有变化，只有文件依赖这些标签时才有影响。</translation>
    </message>
    <message>
        <source>This happens in one of the lines from %1 to %2, so it may come after the target.</source>
        <translation>这发生在 %1 到 %2 之间的某条版本线，因此可能在目标版本之后。</translation>
    </message>
    <message>
        <source>The file does not show the value, and only one value is refused.</source>
        <translation>文件中看不出取值，而只有其中一个值会被拒绝。</translation>
    </message>
    <message>
        <source>The gate is given to %1, which may have one of its own by this name.</source>
        <translation>该门控传给了 %1，它可能有自己的同名门控。</translation>
    </message>
    <message>
        <source>The note names the version without its group.</source>
        <translation>条目只写了版本，没有写 API 组。</translation>
    </message>
    <message>
        <source>It goes on working if %1 is installed first.</source>
        <translation>如果事先安装了 %1，它会继续工作。</translation>
    </message>
    <message>
        <source>By the facts the program still knows this flag, but it may refuse it once it has started.</source>
        <translation>根据事实，程序仍然认识这个参数，但可能在启动后拒绝它。</translation>
    </message>
    <message>
        <source>The facts in %1 are damaged and are not used.</source>
        <translation>%1 中的事实已损坏，未被使用。</translation>
    </message>
    <message>
        <source>Some facts about %1 were not fetched. %2</source>
        <translation>关于 %1 的部分事实未能获取。%2</translation>
    </message>
    <message>
        <source>The repository at %1 has no %2.</source>
        <translation>仓库在 %1 没有 %2。</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete.</source>
        <translation>%1 已损坏或不完整。</translation>
    </message>
    <message>
        <source>The facts do not cover the changes in %1. There, the answer rests on the notes alone.</source>
        <translation>事实未涵盖 %1 中的变化。这部分结果仅依据条目。</translation>
    </message>
    <message>
        <source>For %1, only the gates, metrics and APIs are known from facts. Flags and all else rest on the notes alone.</source>
        <translation>对于 %1，只有门控、指标和 API 有事实依据。命令行参数及其他内容仅依据条目。</translation>
    </message>
    <message>
        <source>Relscope has no facts about %1. It has them for %2 to %3.</source>
        <translation>Relscope 没有关于 %1 的事实，只有 %2 到 %3 的。</translation>
    </message>
    <message>
        <source>Relscope has no facts about what the releases of %1 offer.</source>
        <translation>Relscope 没有关于 %1 各版本所提供内容的事实。</translation>
    </message>
    <message>
        <source>For %1, only the downloaded lists of gates, metrics and APIs are known, so all else is left out.</source>
        <translation>对于 %1，只有下载的门控、指标和 API 列表是已知的，其余内容均已略去。</translation>
    </message>
    <message>
        <source>The facts are those of the final release, and %1 may differ.</source>
        <translation>这些事实来自正式版本，%1 可能有所不同。</translation>
    </message>
    <message>
        <source>Both releases belong to %1. The facts describe a minor version, not its patches.</source>
        <translation>两个版本都属于 %1。事实描述的是次版本，而不是其补丁版本。</translation>
    </message>
    <message>
        <source>The target is safe, but %1 may be affected: the advisory says nothing of it</source>
        <translation>目标版本安全，但 %1 可能受影响：安全公告没有提到它</translation>
    </message>
    <message>
        <source>The target is affected by %1, and the start may be too.</source>
        <translation>目标版本受 %1 影响，起始版本也可能受影响。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln will fail.</source>
        <translation>
            <numerusform>其中 %Ln 处将会失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other CVE(s) left out: both versions are safe.</source>
        <translation>
            <numerusform>另有 %Ln 个 CVE 未列出：两个版本都安全。</numerusform>
        </translation>
    </message>
    <message>
        <source>against %1</source>
        <comment>a note</comment>
        <translation>与 %1 不符</translation>
    </message>
    <message>
        <source>%1, in no note</source>
        <translation>%1，无条目提及</translation>
    </message>
    <message>
        <source>present</source>
        <translation>存在</translation>
    </message>
    <message numerus="yes">
        <source>%Ln addition(s) that no note mentions left out.</source>
        <translation>
            <numerusform>已略去 %Ln 项没有条目提及的新增内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>What each release really has</source>
        <translation>各版本的实际情况</translation>
    </message>
    <message>
        <source>What the notes say</source>
        <translation>条目的说法</translation>
    </message>
    <message>
        <source>Notes that have this text</source>
        <translation>包含这段文字的条目</translation>
    </message>
    <message>
        <source>What %1 and %2 offer</source>
        <translation>%1 与 %2 提供的内容</translation>
    </message>
    <message>
        <source>Removed: %1 · Changed: %2 · Added: %3 · Unchanged: %4</source>
        <translation>移除：%1 · 变更：%2 · 新增：%3 · 未变：%4</translation>
    </message>
    <message>
        <source>The note: “%1”</source>
        <translation>条目：“%1”</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>%1; no note names it</source>
        <translation>%1；没有条目写出它的名称</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s) in your files will or may fail.</source>
        <translation>
            <numerusform>你的文件中有 %Ln 处将会或可能失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out the files that match, written as in .gitignore. Repeatable.</source>
        <translation>排除匹配的文件，写法同 .gitignore。可重复。</translation>
    </message>
    <message>
        <source>Read a cluster with your kubectl. It only reads. FROM may then be “cluster”.</source>
        <translation>用您的 kubectl 读取集群，只读不写。此时 FROM 可以是“cluster”。</translation>
    </message>
    <message>
        <source>The kubectl context for --cluster. The default is the current one.</source>
        <translation>--cluster 使用的 kubectl 上下文。默认为当前上下文。</translation>
    </message>
    <message>
        <source>List the findings by one of: %1. The first is the default.</source>
        <translation>按以下方式之一列出发现：%1。默认为第一种。</translation>
    </message>
    <message>
        <source>--fail-on %1 needs --affecting PATH or --cluster.</source>
        <translation>--fail-on %1 需要 --affecting PATH 或 --cluster。</translation>
    </message>
    <message>
        <source>--context needs --cluster.</source>
        <translation>--context 需要 --cluster。</translation>
    </message>
    <message>
        <source>--context needs a name.</source>
        <translation>--context 需要一个名称。</translation>
    </message>
    <message>
        <source>“inventory” needs a PATH or --cluster.</source>
        <translation>“inventory”需要 PATH 或 --cluster。</translation>
    </message>
    <message>
        <source>FROM can only be “cluster” with --cluster, or with a snapshot in --affecting.</source>
        <translation>只有使用 --cluster 或在 --affecting 中给出快照时，FROM 才能是“cluster”。</translation>
    </message>
    <message>
        <source>List what you run. As JSON, it is a snapshot that --affecting reads.</source>
        <translation>列出您运行的内容。其 JSON 形式是可供 --affecting 读取的快照。</translation>
    </message>
    <message>
        <source>FROM is “cluster”, but no server&apos;s version was read.</source>
        <translation>FROM 是“cluster”，但没有读到服务器的版本。</translation>
    </message>
    <message>
        <source>Reading the cluster “%1” with:</source>
        <translation>正在用以下命令读取集群“%1”：</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>在 %2 中%1</translation>
    </message>
    <message>
        <source>Helm release %1</source>
        <translation>Helm 发布 %1</translation>
    </message>
    <message>
        <source>In no chart</source>
        <translation>不属于任何 Chart</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with Windows</source>
        <translation>
            <numerusform>%Ln 个使用 Windows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Helm release(s)</source>
        <translation>
            <numerusform>%Ln 个 Helm 发布</numerusform>
        </translation>
    </message>
    <message>
        <source>Cluster “%1”, read %2: %3</source>
        <translation>集群“%1”，读取于 %2：%3</translation>
    </message>
    <message>
        <source>not all could be read</source>
        <translation>部分内容无法读取</translation>
    </message>
    <message numerus="yes">
        <source>None of the %Ln name(s) that this upgrade changes is in what was read (%1).</source>
        <translation>
            <numerusform>此次升级更改的 %Ln 个名称均未出现在已读取的内容中（%1）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s) in what you run: %1 certain, %2 possible (%3).</source>
        <translation>
            <numerusform>在您运行的内容中有 %Ln 项发现：%1 项确定，%2 项可能（%3）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Version skew</source>
        <translation>版本偏差</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点上的 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is newer than the API server at %2, which is not supported.</source>
        <translation>%1 比 %2 的 API 服务器更新，这不受支持。</translation>
    </message>
    <message>
        <source>Upgrade %1 to %2 or later before the hop %3.</source>
        <translation>请在步骤 %3 之前将 %1 升级到 %2 或更高版本。</translation>
    </message>
    <message>
        <source>If you go to %1, upgrade again before: %2.</source>
        <translation>如果升级到 %1，则在以下版本之前需再次升级：%2。</translation>
    </message>
    <message>
        <source>ignored by .gitignore</source>
        <translation>被 .gitignore 忽略</translation>
    </message>
    <message>
        <source>other people&apos;s code</source>
        <translation>第三方代码</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>an older revision of a Helm release</source>
        <translation>Helm 发布的较旧修订</translation>
    </message>
    <message>
        <source>the values of Secrets</source>
        <translation>Secret 的值</translation>
    </message>
    <message>
        <source>A template writes this only for some clusters. “helm template” may write it where an installation would not.</source>
        <translation>模板只为部分集群写出此内容。“helm template”可能写出它，而实际安装不会。</translation>
    </message>
    <message>
        <source>These gates may be an add-on&apos;s own.</source>
        <translation>这些门控可能是插件自己的。</translation>
    </message>
    <message>
        <source>The API server reports this value, which is not the default. It does not say which setting causes it.</source>
        <translation>API 服务器报告了此非默认值，但没有说明它来自哪项设置。</translation>
    </message>
    <message>
        <source>This object came from a server, which hands it out in any version. It only fails if this file is applied.</source>
        <translation>此对象来自服务器，而服务器可按任意版本返回它。只有应用此文件时才会失败。</translation>
    </message>
    <message>
        <source>The API server has had requests for this, but does not say from whom. Kubernetes&apos; own controllers ask for it too.</source>
        <translation>API 服务器收到过对它的请求，但没有说明来自谁。Kubernetes 自己的控制器也会请求它。</translation>
    </message>
    <message>
        <source>this snapshot has format %1, and this Relscope reads up to %2</source>
        <translation>此快照的格式为 %1，而此 Relscope 最高只能读取 %2</translation>
    </message>
    <message>
        <source>this snapshot is damaged; make it again with “relscope inventory”</source>
        <translation>此快照已损坏；请用“relscope inventory”重新生成</translation>
    </message>
    <message>
        <source>When the snapshot was made: %1</source>
        <translation>生成快照时：%1</translation>
    </message>
    <message>
        <source>kubectl&apos;s configuration cannot be read: %1</source>
        <translation>无法读取 kubectl 的配置：%1</translation>
    </message>
    <message>
        <source>kubectl has no contexts. They were looked for in %1.</source>
        <translation>kubectl 没有上下文。查找位置：%1。</translation>
    </message>
    <message>
        <source>kubectl has no current context. Name one of these: %1.</source>
        <translation>kubectl 没有当前上下文。请指定以下之一：%1。</translation>
    </message>
    <message>
        <source>kubectl has no context “%1”. It has these: %2.</source>
        <translation>kubectl 没有上下文“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The cluster “%1” was not read: %2.</source>
        <translation>未能读取集群“%1”：%2。</translation>
    </message>
    <message>
        <source>Not read from the cluster: %1. The reason: %2.</source>
        <translation>未能从集群读取：%1。原因：%2。</translation>
    </message>
    <message>
        <source>Read only in the namespace %2, since you may not list the others: %1.</source>
        <translation>由于您无权列出其他命名空间，以下内容只在命名空间 %2 中读取：%1。</translation>
    </message>
    <message>
        <source>kubectl is not installed, or not on the PATH</source>
        <translation>kubectl 未安装或不在 PATH 中</translation>
    </message>
    <message>
        <source>the server refused your login, which may have expired; sign in again</source>
        <translation>服务器拒绝了您的登录，登录可能已过期；请重新登录</translation>
    </message>
    <message>
        <source>the login plugin of this context failed; sign in again</source>
        <translation>此上下文的登录插件运行失败；请重新登录</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted, or has expired</source>
        <translation>服务器的证书不受信任或已过期</translation>
    </message>
    <message>
        <source>the server cannot be reached; check your network or VPN</source>
        <translation>无法连接服务器；请检查网络或 VPN</translation>
    </message>
    <message>
        <source>the server did not answer within %1 s; RELSCOPE_TIMEOUT sets the seconds</source>
        <translation>服务器在 %1 秒内没有响应；可用 RELSCOPE_TIMEOUT 设置秒数</translation>
    </message>
    <message>
        <source>your role forbids it</source>
        <translation>您的角色不允许</translation>
    </message>
    <message>
        <source>the server does not have it</source>
        <translation>服务器上没有它</translation>
    </message>
    <message>
        <source>kubectl failed; run “%1” to see why</source>
        <translation>kubectl 运行失败；请运行“%1”查看原因</translation>
    </message>
    <message>
        <source>This review covers the cluster “%1”, which is only read when you ask for it.</source>
        <translation>此审阅涵盖集群“%1”，只有在您要求时才会读取它。</translation>
    </message>
    <message>
        <source>The cluster runs %1, but this comparison starts from %2.</source>
        <translation>集群运行的是 %1，但此比较从 %2 开始。</translation>
    </message>
    <message>
        <source>These nodes do not tell their version, so their skew was not checked: %1</source>
        <translation>这些节点没有报告版本，因此未检查其版本偏差：%1</translation>
    </message>
    <message>
        <source>--fail-on %1 cannot pass: no files are named. Give --affecting PATH, --cluster, or a review that has files.</source>
        <translation>--fail-on %1 无法通过：未指定文件。请给出 --affecting PATH、--cluster 或包含文件的审阅。</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>已检查</translation>
    </message>
    <message>
        <source>In what you run</source>
        <translation>在您运行的内容中</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Helm release</source>
        <translation>Helm 发布</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>App version</source>
        <translation>应用版本</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用次数</translation>
    </message>
    <message>
        <source>What you run</source>
        <translation>您运行的内容</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Helm releases</source>
        <translation>Helm 发布</translation>
    </message>
    <message>
        <source>API versions in use</source>
        <translation>正在使用的 API 版本</translation>
    </message>
    <message>
        <source>Commands that were run</source>
        <translation>已运行的命令</translation>
    </message>
    <message>
        <source>A file, a folder, a packed chart, a snapshot, or - for standard input.</source>
        <translation>文件、文件夹、打包的 Chart、快照，或表示标准输入的 -。</translation>
    </message>
    <message>
        <source>Set aside what does not concern your Kubernetes cluster: managed, kubeadm or self-run, then any of windows, alpha and developer, with commas.</source>
        <translation>搁置与您的 Kubernetes 集群无关的内容：managed、kubeadm 或 self-run，其后可加 windows、alpha 和 developer，以逗号分隔。</translation>
    </message>
    <message>
        <source>--profile takes one of %1, and then any of %2, with commas between them.</source>
        <translation>--profile 接受 %1 之一，其后可加 %2 中的任意项，以逗号分隔。</translation>
    </message>
    <message>
        <source>%1, inferred from the wording</source>
        <translation>%1，根据措辞推断</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>值得一看</translation>
    </message>
    <message>
        <source>only for those who run the control plane</source>
        <translation>仅涉及自行运行控制平面的用户</translation>
    </message>
    <message>
        <source>only for users of kubeadm</source>
        <translation>仅涉及 kubeadm 用户</translation>
    </message>
    <message>
        <source>only for Windows nodes</source>
        <translation>仅涉及 Windows 节点</translation>
    </message>
    <message>
        <source>only for those who set feature gates or use alpha features</source>
        <translation>仅涉及设置特性门控或使用 Alpha 功能的用户</translation>
    </message>
    <message>
        <source>only for those who write code against Kubernetes</source>
        <translation>仅涉及基于 Kubernetes 编写代码的用户</translation>
    </message>
    <message>
        <source>it only removes %1, which is not in what you run</source>
        <translation>它只移除 %1，而您运行的内容中没有它</translation>
    </message>
    <message>
        <source>The set-up “%1” is for Kubernetes, so it sets nothing aside here.</source>
        <translation>环境“%1”用于 Kubernetes，因此在这里不会搁置任何内容。</translation>
    </message>
    <message>
        <source>“%1” is no set-up, so nothing is set aside. Write managed, kubeadm or self-run, and add any of windows, alpha and developer after commas.</source>
        <translation>“%1”不是有效的环境，因此不会搁置任何内容。请写 managed、kubeadm 或 self-run，其后可用逗号加上 windows、alpha 和 developer。</translation>
    </message>
    <message>
        <source>The set-up lacks “%1”, so notes that concern you may be set aside. %2</source>
        <translation>环境中缺少“%1”，因此与您相关的条目可能被搁置。%2</translation>
    </message>
    <message>
        <source>The version %1 is one of %2.</source>
        <translation>版本 %1 属于 %2。</translation>
    </message>
    <message>
        <source>kubeadm is used in %1.</source>
        <translation>%1 中使用了 kubeadm。</translation>
    </message>
    <message>
        <source>%1 is configured in %2.</source>
        <translation>%2 中配置了 %1。</translation>
    </message>
    <message>
        <source>The node %1 runs Windows.</source>
        <translation>节点 %1 运行 Windows。</translation>
    </message>
    <message>
        <source>The feature gate %1 is set in %2.</source>
        <translation>%2 中设置了特性门控 %1。</translation>
    </message>
    <message>
        <source>New default</source>
        <translation>新的默认值</translation>
    </message>
    <message>
        <source>Stricter validation</source>
        <translation>更严格的校验</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>New minimum</source>
        <translation>新的最低要求</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>操作说明</translation>
    </message>
    <message>
        <source>Other behaviour</source>
        <translation>行为变化</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1：“%2”</translation>
    </message>
    <message>
        <source>Less likely to break something. They need no review.</source>
        <translation>不太可能造成破坏，无需审阅。</translation>
    </message>
    <message>
        <source>managed</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>kubeadm</source>
        <translation>kubeadm</translation>
    </message>
    <message>
        <source>self-run</source>
        <translation>自行运行</translation>
    </message>
    <message>
        <source>alpha features</source>
        <translation>Alpha 功能</translation>
    </message>
    <message>
        <source>Go code</source>
        <translation>Go 代码</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>已搁置：%1</translation>
    </message>
    <message>
        <source>You use %1</source>
        <translation>您使用了 %1</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Keep only these sections of the long report: %1.</source>
        <translation>只保留完整报告的这些部分：%1。</translation>
    </message>
    <message>
        <source>--report is for Markdown, HTML, PDF and text.</source>
        <translation>--report 仅适用于 Markdown、HTML、PDF 和文本。</translation>
    </message>
    <message>
        <source>--sections is for the long report.</source>
        <translation>--sections 仅适用于完整报告。</translation>
    </message>
    <message>
        <source>--fail-on todo needs --review FILE.</source>
        <translation>--fail-on todo 需要 --review FILE。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Back up etcd</source>
        <translation>备份 etcd</translation>
    </message>
    <message>
        <source>Before the upgrade</source>
        <translation>升级之前</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>%1 之前</translation>
    </message>
    <message>
        <source>After the upgrade</source>
        <translation>升级之后</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>内容(&amp;W)：</translation>
    </message>
    <message>
        <source>W&amp;hen:</source>
        <translation>时间(&amp;H)：</translation>
    </message>
    <message>
        <source>Ow&amp;ner:</source>
        <translation>负责人(&amp;N)：</translation>
    </message>
    <message>
        <source>Title and Reviewer</source>
        <translation>标题和审阅人</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>C&amp;luster:</source>
        <translation>集群(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Reviewer:</source>
        <translation>审阅人(&amp;R)：</translation>
    </message>
    <message>
        <source>In both, as a backport or with a higher version</source>
        <translation>两者都有：作为向后移植，或版本更高</translation>
    </message>
    <message>
        <source>New in %1</source>
        <translation>%1 新增</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>负责人：%1</translation>
    </message>
    <message numerus="yes">
        <source>Fold the %Ln place(s)</source>
        <translation>
            <numerusform>折叠这 %Ln 处位置</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark them one by one</source>
        <translation>逐个标记</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>集群 %1</translation>
    </message>
    <message>
        <source>Reviewed by %1</source>
        <translation>审阅人 %1</translation>
    </message>
    <message>
        <source>Give it a title, a cluster and a reviewer…</source>
        <translation>填写标题、集群和审阅人…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Only the notes so far.</source>
        <translation>目前只读取了条目。</translation>
    </message>
    <message>
        <source>Check the sample&apos;s files</source>
        <translation>检查示例的文件</translation>
    </message>
    <message>
        <source>Check my files…</source>
        <translation>检查我的文件…</translation>
    </message>
    <message>
        <source>Check a cluster…</source>
        <translation>检查集群…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Some of its places have a comment or an owner.</source>
        <translation>其中一些位置有评论或负责人。</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Go to %1 instead</source>
        <translation>改为升级到 %1</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 条警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Only what matches “%1” is listed. The verdict is about the whole plan.</source>
        <translation>仅列出与“%1”匹配的内容。结论针对整个计划。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Regressions that %1 fixes</source>
        <translation>%1 修复的回归问题</translation>
    </message>
    <message>
        <source>Files that were not checked</source>
        <translation>未检查的文件</translation>
    </message>
    <message>
        <source>You use these, and they still work.</source>
        <translation>你在使用这些，它们仍然有效。</translation>
    </message>
    <message>
        <source>Not for your set-up: %1</source>
        <translation>与你的环境无关：%1</translation>
    </message>
    <message>
        <source>Other items that you marked</source>
        <translation>你标记的其他事项</translation>
    </message>
    <message>
        <source>Note in %1</source>
        <translation>条目见 %1</translation>
    </message>
    <message>
        <source>Fixed in %1</source>
        <translation>已在 %1 中修复</translation>
    </message>
    <message>
        <source>This name appears in a note about a breaking change. Check that your file means the same thing.</source>
        <translation>此名称出现在一条关于破坏性变更的条目中。请确认你的文件指的是同一事物。</translation>
    </message>
    <message numerus="yes">
        <source>It fixes %Ln regression(s) that %1 may have.</source>
        <translation>
            <numerusform>它修复了 %1 可能存在的 %Ln 个回归问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Already in %1</source>
        <translation>已包含在 %1 中</translation>
    </message>
    <message>
        <source>Similar to %1, which you have</source>
        <translation>与你已有的 %1 相似</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln 项待审阅</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln to do</source>
        <translation>
            <numerusform>%Ln 项待办</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>没有需要审阅的内容</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reviewed</source>
        <translation>
            <numerusform>已审阅 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 reviewed</source>
        <translation>已审阅 %L1 项，共 %L2 项</translation>
    </message>
    <message numerus="yes">
        <source>Not ready: %Ln thing(s) will fail.</source>
        <translation>
            <numerusform>尚未就绪：%Ln 项将会失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not ready: %Ln item(s) to review.</source>
        <translation>
            <numerusform>尚未就绪：%Ln 项待审阅。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ready: not all that you run was checked.</source>
        <translation>尚未就绪：你运行的内容未全部检查。</translation>
    </message>
    <message numerus="yes">
        <source>Reviewed, with %Ln thing(s) to do.</source>
        <translation>
            <numerusform>已审阅，还有 %Ln 项待办。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready, but see the warnings.</source>
        <translation>已就绪，但请查看警告。</translation>
    </message>
    <message>
        <source>Ready.</source>
        <translation>已就绪。</translation>
    </message>
    <message>
        <source>Ready, going by the notes alone.</source>
        <translation>仅就条目而言，已就绪。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) still to do.</source>
        <translation>
            <numerusform>还有 %Ln 项待办。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>审阅人</translation>
    </message>
    <message>
        <source>Your tasks</source>
        <translation>你的任务</translation>
    </message>
    <message>
        <source>Not listed above</source>
        <translation>上文未列出</translation>
    </message>
    <message>
        <source>The release notes of %1</source>
        <translation>%1 的发行说明</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>not named</source>
        <translation>未填写</translation>
    </message>
    <message>
        <source>A better target</source>
        <translation>更好的目标</translation>
    </message>
    <message>
        <source>Your files and your cluster</source>
        <translation>你的文件和集群</translation>
    </message>
    <message>
        <source>The running cluster</source>
        <translation>正在运行的集群</translation>
    </message>
    <message>
        <source>Your files</source>
        <translation>你的文件</translation>
    </message>
    <message numerus="yes">
        <source>…and %Ln more among the steps below.</source>
        <translation>
            <numerusform>…另有 %Ln 项，见下方步骤。</numerusform>
        </translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>阻碍项</translation>
    </message>
    <message>
        <source>New since the review was last saved</source>
        <translation>上次保存审阅之后新增</translation>
    </message>
    <message>
        <source>Nothing here matches the filter.</source>
        <translation>此处没有与筛选条件匹配的内容。</translation>
    </message>
    <message>
        <source>Relscope found nothing to review.</source>
        <translation>Relscope 未发现需要审阅的内容。</translation>
    </message>
    <message>
        <source>All of its items were marked as not relevant.</source>
        <translation>所有事项均已标记为不相关。</translation>
    </message>
    <message>
        <source>Marked as not relevant</source>
        <translation>已标记为不相关</translation>
    </message>
    <message>
        <source>Set aside by the saved filter</source>
        <translation>被已保存的筛选条件搁置</translation>
    </message>
    <message>
        <source>“May break” is Relscope&apos;s own reading of the notes, and can be wrong both ways.</source>
        <translation>“可能不兼容”是 Relscope 对条目的自行判断，可能误报，也可能漏报。</translation>
    </message>
    <message>
        <source>An appendix can list these, and the long report has every note.</source>
        <translation>附录可以列出这些内容，完整报告包含所有条目。</translation>
    </message>
    <message>
        <source>Appendix: %1</source>
        <translation>附录：%1</translation>
    </message>
    <message>
        <source>SARIF, of the findings</source>
        <translation>SARIF（仅发现）</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an item that nobody has reviewed</comment>
        <translation>待审阅</translation>
    </message>
    <message>
        <source>No files were checked.</source>
        <translation>未检查任何文件。</translation>
    </message>
    <message>
        <source>May fail</source>
        <translation>可能失败</translation>
    </message>
    <message>
        <source>Notes that were marked To do have changed or gone: %1. Their marks are at the end of the plan.</source>
        <translation>标记为待办的条目已更改或消失：%1。它们的标记位于计划末尾。</translation>
    </message>
    <message>
        <source>No verdict: this is a downgrade.</source>
        <translation>无结论：这是一次降级。</translation>
    </message>
    <message>
        <source>No verdict: the saved filter hides the work.</source>
        <translation>无结论：已保存的筛选器隐藏了待处理的内容。</translation>
    </message>
    <message>
        <source>Reviewed, but a to-do has lost its note.</source>
        <translation>已审阅，但有一项待办失去了对应的条目。</translation>
    </message>
    <message>
        <source>The repository that #123 and @name refer to: OWNER/NAME on GitHub, or its address.</source>
        <translation>#123 和 @name 所指的仓库：GitHub 上的 OWNER/NAME，或仓库地址。</translation>
    </message>
    <message>
        <source>Also read this file or folder of the source, which “files” passes over. Repeatable.</source>
        <translation>同时读取来源中被“files”跳过的此文件或文件夹。可重复。</translation>
    </message>
    <message>
        <source>Do not read this file or folder of the source. Repeatable.</source>
        <translation>不读取来源中的此文件或文件夹。可重复。</translation>
    </message>
    <message>
        <source>List the files that were read, and those that were passed over.</source>
        <translation>列出已读取和已跳过的文件。</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>as a section of the upgrade guide</source>
        <translation>因为它是升级指南的一节</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>谱系</translation>
    </message>
    <message>
        <source>Upgrade guide</source>
        <translation>升级指南</translation>
    </message>
    <message>
        <source>this code fence is never closed, and would swallow the release “%1”; it is taken to end there</source>
        <translation>此代码块未闭合，会吞掉版本“%1”；已视为在该处结束</translation>
    </message>
    <message>
        <source>the section “%1” stands twice in %2 with the same text; it counts once</source>
        <translation>小节“%1”在 %2 中以相同内容出现两次；只计一次</translation>
    </message>
    <message>
        <source>the title “%1” looks like a release, but does not fit among the others; it is read as a section</source>
        <translation>标题“%1”看似版本，但与其他版本不符；已作为小节读取</translation>
    </message>
    <message>
        <source>the changelog stops at %1, but the repository has the tag %2</source>
        <translation>变更日志止于 %1，但仓库有标签 %2</translation>
    </message>
    <message>
        <source>the file is read as plain text, since %1</source>
        <translation>该文件按纯文本读取，因为%1</translation>
    </message>
    <message>
        <source>its YAML is broken at line %1</source>
        <translation>其 YAML 在第 %1 行有误</translation>
    </message>
    <message>
        <source>its YAML has an alias at line %1, and aliases are never expanded</source>
        <translation>其 YAML 在第 %1 行有别名，而别名不会被展开</translation>
    </message>
    <message>
        <source>its TOML is broken at line %1</source>
        <translation>其 TOML 在第 %1 行有误</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep, which is the limit</source>
        <translation>其嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>it does not have the shape of release notes</source>
        <translation>它不具备发行说明的结构</translation>
    </message>
    <message>
        <source>you left it out</source>
        <translation>您已将其排除</translation>
    </message>
    <message>
        <source>it names no release</source>
        <translation>它未指明任何版本</translation>
    </message>
    <message>
        <source>it only points to other files</source>
        <translation>它只是指向其他文件</translation>
    </message>
    <message>
        <source>it is another edition of %1</source>
        <translation>它是 %1 的另一个副本</translation>
    </message>
    <message>
        <source>it links to a file that is read already, or that is not there</source>
        <translation>它链接到已读取或不存在的文件</translation>
    </message>
    <message>
        <source>it is a submodule</source>
        <translation>它是子模块</translation>
    </message>
    <message>
        <source>it belongs to the package %1</source>
        <translation>它属于软件包 %1</translation>
    </message>
    <message>
        <source>%1 has no file or folder “%2”.</source>
        <translation>%1 中没有文件或文件夹“%2”。</translation>
    </message>
    <message>
        <source>%1: every file is left out, so there is nothing to read.</source>
        <translation>%1：所有文件都已排除，没有可读取的内容。</translation>
    </message>
    <message>
        <source>The source is too large to search whole, so files of notes may be missing.</source>
        <translation>来源过大，无法完整搜索，可能遗漏部分发行说明文件。</translation>
    </message>
    <message>
        <source>The notes on the release branches were not read. %1</source>
        <translation>未读取发布分支上的条目。%1</translation>
    </message>
    <message>
        <source>git is missing, or could not read %1.</source>
        <translation>缺少 git，或 git 无法读取 %1。</translation>
    </message>
    <message>
        <source>%1 looks like an upgrade guide, but names no version, so it is in no plan. Read it yourself.</source>
        <translation>%1 看似升级指南，但未指明版本，因此不在任何计划中。请自行阅读。</translation>
    </message>
    <message>
        <source>You left out %1, so its notes are not in this answer.</source>
        <translation>您排除了 %1，因此结果中没有其条目。</translation>
    </message>
    <message>
        <source>not found (404). A private repository needs a token in %1.</source>
        <translation>未找到（404）。私有仓库需要在 %1 中提供令牌。</translation>
    </message>
    <message>
        <source>the token was refused (401). Check %1.</source>
        <translation>令牌被拒绝（401）。请检查 %1。</translation>
    </message>
    <message>
        <source>Set %1 to a token for a higher limit.</source>
        <translation>在 %1 中设置令牌可提高限额。</translation>
    </message>
    <message>
        <source>The server lists only the newest %1 releases.</source>
        <translation>服务器只列出最新的 %1 个版本。</translation>
    </message>
    <message>
        <source>the server refused the request (%1): %2</source>
        <translation>服务器拒绝了请求（%1）：%2</translation>
    </message>
    <message>
        <source>the certificate of the server was not accepted (%1). If your own authority signed it, name that in SSL_CERT_FILE.</source>
        <translation>服务器证书未被接受（%1）。若它由您自己的证书颁发机构签发，请在 SSL_CERT_FILE 中指定该机构。</translation>
    </message>
    <message>
        <source>the proxy %1 did not connect (%2)</source>
        <translation>代理 %1 未能连接（%2）</translation>
    </message>
    <message>
        <source>the server is too busy (429). Try again later.</source>
        <translation>服务器过于繁忙（429）。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 was asked because of GITHUB_API_URL or GH_HOST. For a public project, write %2.</source>
        <translation>由于 GITHUB_API_URL 或 GH_HOST 的设置，查询的是 %1。对于公开项目，请写 %2。</translation>
    </message>
    <message>
        <source>The list of releases was not fetched. %1</source>
        <translation>未能获取版本列表。%1</translation>
    </message>
    <message>
        <source>“%1” names no repository. Write github:OWNER/REPO, gitlab:GROUP/PROJECT or gitea:OWNER/REPO.</source>
        <translation>“%1”未指明仓库。请写 github:OWNER/REPO、gitlab:GROUP/PROJECT 或 gitea:OWNER/REPO。</translation>
    </message>
    <message>
        <source>For %1 the source has only an upgrade guide, and no release notes.</source>
        <translation>对于 %1，来源中只有升级指南，没有发行说明。</translation>
    </message>
    <message>
        <source>The notes stop at %1, but the repository has the tag %2. Its notes may be kept elsewhere, such as on its releases page.</source>
        <translation>条目止于 %1，但仓库有标签 %2。其条目可能存放在别处，例如发布页面。</translation>
    </message>
    <message>
        <source>Nothing tells whether %1 came before the next minor version. It is counted as if it did, so some of these changes may not be in %2.</source>
        <translation>无法判断 %1 是否早于下一个次版本。现按早于处理，因此其中部分变更可能不在 %2 中。</translation>
    </message>
    <message>
        <source>%1 lies on another release branch, and has a note that needs action which no later release repeats. Read it too.</source>
        <translation>%1 位于另一个发布分支，其中有需要处理的条目，而后续版本均未重复该条目。请一并阅读。</translation>
    </message>
    <message>
        <source>The notes name no flag, API or setting that changes, so there was nothing to look for in your files.</source>
        <translation>条目中没有提到任何变化的标志、API 或设置，因此没有可在您的文件中查找的内容。</translation>
    </message>
    <message>
        <source>you chose it</source>
        <translation>这是您的选择</translation>
    </message>
    <message>
        <source>the first release of each line says that it follows the first of the line before</source>
        <translation>每条版本线的首个版本都声明它接续上一条线的首个版本</translation>
    </message>
    <message>
        <source>each line repeats the fixes that the line before got in its patches</source>
        <translation>每条版本线都重复了上一条线补丁中的修复</translation>
    </message>
    <message>
        <source>the dates tell which releases came first</source>
        <translation>日期表明了版本的先后</translation>
    </message>
    <message>
        <source>the numbers of the pull requests tell which releases came first</source>
        <translation>拉取请求的编号表明了版本的先后</translation>
    </message>
    <message>
        <source>the order in the file tells which releases came first</source>
        <translation>文件中的顺序表明了版本的先后</translation>
    </message>
    <message>
        <source>no older line has patches that could lie on a branch</source>
        <translation>较早的版本线都没有可能位于分支上的补丁</translation>
    </message>
    <message>
        <source>nothing but the version numbers tells which releases came first</source>
        <translation>只有版本号能表明版本的先后</translation>
    </message>
    <message>
        <source>a note that may break something names it, but may not be about this use</source>
        <translation>某个可能造成破坏的条目提到了它，但未必指此处的用法</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>Notes that the other files lack</source>
        <translation>其他文件缺少的条目</translation>
    </message>
    <message>
        <source>Release notes</source>
        <translation>发行说明</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of notes</source>
        <translation>
            <numerusform>%Ln 个发行说明文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln upgrade guide(s)</source>
        <translation>
            <numerusform>%Ln 份升级指南</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed over</source>
        <translation>
            <numerusform>已跳过 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Branching, since %1</source>
        <translation>分支式，因为%1</translation>
    </message>
    <message>
        <source>Linear, since %1</source>
        <translation>线性，因为%1</translation>
    </message>
    <message>
        <source>Named by a note</source>
        <translation>被某条目提及</translation>
    </message>
    <message>
        <source>it is unclear to which version the section “%1” leads, so it is in no plan</source>
        <translation>无法确定小节“%1”对应哪个版本，因此它不在任何计划中</translation>
    </message>
    <message>
        <source>The root has no notes of its own, so the package %1 was read. The packages are: %2.</source>
        <translation>根目录没有自己的条目，因此读取了软件包 %1。软件包有：%2。</translation>
    </message>
    <message>
        <source>%1 starts a new major version, yet none of its notes reads as breaking. Its breaking changes may be written down elsewhere.</source>
        <translation>%1 是新的主版本，但其条目中没有一条看起来是破坏性的。其破坏性变更可能记录在别处。</translation>
    </message>
    <message>
        <source>decision for the plan, appendix for the plan and all that it leaves out, or long for every note. The default is decision, but long for the text of “compare”.</source>
        <translation>decision 表示计划，appendix 表示计划及其略去的全部内容，long 表示所有条目。默认为 decision，但“compare”的文本输出默认为 long。</translation>
    </message>
    <message>
        <source>The version to start from, in a plan or in the window.</source>
        <translation>计划或窗口中的起始版本。</translation>
    </message>
    <message>
        <source>The version to go to, in a plan or in the window. The default is the latest.</source>
        <translation>计划或窗口中的目标版本。默认为最新版本。</translation>
    </message>
    <message>
        <source>Read the notes of “kubernetes” or of an add-on from PATH. Repeatable.</source>
        <translation>从 PATH 读取“kubernetes”或某个插件的条目。可重复。</translation>
    </message>
    <message>
        <source>Add a project to the plan, or correct an add-on&apos;s versions. For an add-on, either may be empty. Repeatable.</source>
        <translation>向计划添加项目，或更正插件的版本。对于插件，两个版本均可留空。可重复。</translation>
    </message>
    <message>
        <source>Leave out an add-on that was recognised wrongly. Repeatable.</source>
        <translation>排除识别错误的插件。可重复。</translation>
    </message>
    <message>
        <source>Save the plan as a review. One that is already there keeps its marks.</source>
        <translation>将计划保存为审阅。已有的审阅会保留其标记。</translation>
    </message>
    <message>
        <source>SARIF holds findings, so it needs “compare” or “plan” with --affecting PATH or --cluster.</source>
        <translation>SARIF 保存的是发现，因此需要带 --affecting PATH 或 --cluster 的“compare”或“plan”。</translation>
    </message>
    <message>
        <source>--source takes NAME=PATH, such as cert-manager=notes/cert-manager.</source>
        <translation>--source 的格式为 NAME=PATH，例如 cert-manager=notes/cert-manager。</translation>
    </message>
    <message>
        <source>--project takes SOURCE=FROM..TO, such as cert-manager=1.15.3..1.18.</source>
        <translation>--project 的格式为 SOURCE=FROM..TO，例如 cert-manager=1.15.3..1.18。</translation>
    </message>
    <message>
        <source>“plan” needs a REVIEW, --cluster, --from VERSION or --project SOURCE=FROM..TO.</source>
        <translation>“plan”需要 REVIEW、--cluster、--from VERSION 或 --project SOURCE=FROM..TO。</translation>
    </message>
    <message>
        <source>--fail-on todo needs a REVIEW.</source>
        <translation>--fail-on todo 需要 REVIEW。</translation>
    </message>
    <message>
        <source>Plan the upgrade of Kubernetes with its add-ons, or of several projects, in order.</source>
        <translation>按顺序规划 Kubernetes 及其插件或多个项目的升级。</translation>
    </message>
    <message>
        <source>List the add-ons of the catalogue. Each name is a SOURCE.</source>
        <translation>列出目录中的插件。每个名称都是一个 SOURCE。</translation>
    </message>
    <message>
        <source>“%1” is no remote source. Name “kubernetes”, an add-on, github:OWNER/REPO, gitlab:GROUP/PROJECT, gitea:OWNER/REPO or an http(s) address.</source>
        <translation>“%1”不是远程来源。请指定“kubernetes”、某个插件、github:OWNER/REPO、gitlab:GROUP/PROJECT、gitea:OWNER/REPO 或 http(s) 地址。</translation>
    </message>
    <message>
        <source>A saved review, or the SOURCE of the first project. The default is “kubernetes”.</source>
        <translation>已保存的审阅，或第一个项目的 SOURCE。默认为“kubernetes”。</translation>
    </message>
    <message>
        <source>A file, a folder, - for standard input, an http(s) address, github:OWNER/REPO, gitlab:GROUP/PROJECT, gitea:OWNER/REPO, “kubernetes”, the name of an add-on, or “sample”.</source>
        <translation>文件、文件夹、表示标准输入的 -、http(s) 地址、github:OWNER/REPO、gitlab:GROUP/PROJECT、gitea:OWNER/REPO、“kubernetes”、插件名称或“sample”。</translation>
    </message>
    <message>
        <source>%1 is no add-on of the first project, so --project needs both of its versions.</source>
        <translation>%1 不是第一个项目的插件，因此 --project 需要同时给出两个版本。</translation>
    </message>
    <message>
        <source>%1 is the first project, whose versions are --from and --to.</source>
        <translation>%1 是第一个项目，其版本由 --from 和 --to 指定。</translation>
    </message>
    <message>
        <source>Nothing tells which version you run. Name it with --from.</source>
        <translation>无法得知您运行的版本。请用 --from 指定。</translation>
    </message>
    <message>
        <source>Whether the target supports %1 is unknown, which --fail-on does not count.</source>
        <translation>目标版本是否支持 %1 尚不清楚，--fail-on 不将其计入。</translation>
    </message>
    <message>
        <source>An add-on&apos;s name, OWNER/REPO, an address or a path</source>
        <translation>插件名称、OWNER/REPO、地址或路径</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>There is no such add-on, file or folder.</source>
        <translation>没有这样的插件、文件或文件夹。</translation>
    </message>
    <message>
        <source>That is the first project already.</source>
        <translation>这已经是第一个项目。</translation>
    </message>
    <message>
        <source>Name the version that you run, and the one that you want.</source>
        <translation>请指定您运行的版本和想要的版本。</translation>
    </message>
    <message>
        <source>“%1” is no version, such as 1.15.3 or 1.15.</source>
        <translation>“%1”不是 1.15.3 或 1.15 这样的版本。</translation>
    </message>
    <message>
        <source>%1, as it was recognised</source>
        <translation>%1（识别结果）</translation>
    </message>
    <message>
        <source>%1, as Relscope proposes</source>
        <translation>%1（Relscope 的建议）</translation>
    </message>
    <message>
        <source>Add Project</source>
        <translation>添加项目</translation>
    </message>
    <message>
        <source>Change Versions</source>
        <translation>更改版本</translation>
    </message>
    <message>
        <source>&amp;Project:</source>
        <translation>项目(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>条目(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>从(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>到(&amp;T)：</translation>
    </message>
    <message>
        <source>Leave a version empty, and Relscope recognises or proposes it.</source>
        <translation>版本留空时，Relscope 会自动识别或给出建议。</translation>
    </message>
    <message>
        <source>Change versions…</source>
        <translation>更改版本…</translation>
    </message>
    <message>
        <source>Name its version…</source>
        <translation>指定版本…</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Download them</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Add it again…</source>
        <translation>重新添加…</translation>
    </message>
    <message>
        <source>Add-ons that can stay</source>
        <translation>可以保持不变的插件</translation>
    </message>
    <message>
        <source>Not all notes were read.</source>
        <translation>并非所有条目都已读取。</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>整个技术栈</translation>
    </message>
    <message>
        <source>Version %1 is not tested on %2.</source>
        <translation>版本 %1 未在 %2 上测试。</translation>
    </message>
    <message>
        <source>Version %1 does not support %2.</source>
        <translation>版本 %1 不支持 %2。</translation>
    </message>
    <message>
        <source>Supported versions as of %1</source>
        <translation>支持的版本（截至 %1）</translation>
    </message>
    <message>
        <source>Nothing shows its version. Name it, so that it can be planned.</source>
        <translation>无法得知其版本。请指定版本，以便进行规划。</translation>
    </message>
    <message>
        <source>With your target %1, it is not supported on %2.</source>
        <translation>使用您的目标版本 %1 时，它在 %2 上不受支持。</translation>
    </message>
    <message>
        <source>No version from %1 on supports %2.</source>
        <translation>自 %1 起没有任何版本支持 %2。</translation>
    </message>
    <message>
        <source>Whether it supports %1 is unknown, so ask its project before you upgrade.</source>
        <translation>它是否支持 %1 尚不清楚，请在升级前向其项目确认。</translation>
    </message>
    <message>
        <source>The project ended on %1 and gets no more fixes, so plan to replace it.</source>
        <translation>该项目已于 %1 终止，不再获得修复，请计划替换它。</translation>
    </message>
    <message>
        <source>You named this version.</source>
        <translation>此版本由您指定。</translation>
    </message>
    <message>
        <source>The review remembers this version. It was not seen this time.</source>
        <translation>此版本来自审阅的记录，本次未检测到。</translation>
    </message>
    <message>
        <source>This version is an estimate. Change it if you know better.</source>
        <translation>此版本为估计值。如有更准确的信息，请更改。</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>无合适版本</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>不受支持</translation>
    </message>
    <message>
        <source>Must move</source>
        <translation>必须升级</translation>
    </message>
    <message>
        <source>No version</source>
        <translation>版本不明</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Should move</source>
        <translation>建议升级</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>您的选择</translation>
    </message>
    <message>
        <source>End of life</source>
        <translation>生命周期终止</translation>
    </message>
    <message>
        <source>Can stay</source>
        <translation>可保持不变</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>镜像 %1</translation>
    </message>
    <message>
        <source>Chart %1</source>
        <translation>Chart %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>Setting %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Runtime %1</source>
        <translation>运行时 %1</translation>
    </message>
    <message>
        <source>Nodes to %1</source>
        <translation>节点升级到 %1</translation>
    </message>
    <message>
        <source>Control plane to %1</source>
        <translation>控制平面升级到 %1</translation>
    </message>
    <message>
        <source>Before the control plane goes to %1</source>
        <translation>在控制平面升级到 %1 之前</translation>
    </message>
    <message>
        <source>With the control plane, on %1</source>
        <translation>随控制平面一起（%1）</translation>
    </message>
    <message>
        <source>With the nodes, on %1</source>
        <translation>随节点一起（%1）</translation>
    </message>
    <message>
        <source>After the nodes are on %1</source>
        <translation>在节点升级到 %1 之后</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 在 %2</translation>
    </message>
    <message>
        <source>%1 reached its end of life on %2.</source>
        <translation>%1 已于 %2 终止生命周期。</translation>
    </message>
    <message>
        <source>Move %1 to the newest patch of %2.</source>
        <translation>将 %1 升级到 %2 的最新补丁版本。</translation>
    </message>
    <message>
        <source>Move %1 to %2.</source>
        <translation>将 %1 升级到 %2。</translation>
    </message>
    <message>
        <source>kubeadm installs this version with %1, and upgrades it for you. Elsewhere, follow your provider.</source>
        <translation>kubeadm 随 %1 安装此版本，并会为您升级。其他环境请遵循您的提供商。</translation>
    </message>
    <message>
        <source>Whether %1 supports %2 is unknown.</source>
        <translation>%1 是否支持 %2 尚不清楚。</translation>
    </message>
    <message>
        <source>It should keep up with the nodes.</source>
        <translation>它应与节点保持同步。</translation>
    </message>
    <message>
        <source>No order keeps it supported on %1 throughout, so do this step and its neighbour in one go.</source>
        <translation>没有任何顺序能使它在 %1 上始终受支持，因此请连续完成此步骤及相邻步骤。</translation>
    </message>
    <message>
        <source>The project allows only one minor version at a time.</source>
        <translation>该项目每次只允许升级一个次要版本。</translation>
    </message>
    <message>
        <source>Not all of its notes were read, so it may break more than is listed.</source>
        <translation>其条目未全部读取，因此可能的破坏多于此处所列。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln add-on(s) would be unsupported: %1.</source>
        <translation>
            <numerusform>%Ln 个插件将不受支持：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was seen, and you left it out of the plan.</source>
        <translation>检测到了 %1，但您已将其排除在计划之外。</translation>
    </message>
    <message>
        <source>Upgrade or replace the nodes. What changes on them is listed with the control plane.</source>
        <translation>升级或替换节点。节点上的变更已列在控制平面步骤中。</translation>
    </message>
    <message>
        <source>Add-ons</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation>未识别</translation>
    </message>
    <message>
        <source>These images and charts are not in the catalogue, so nothing was checked about them.</source>
        <translation>这些镜像和 Chart 不在目录中，因此未对其做任何检查。</translation>
    </message>
    <message numerus="yes">
        <source>The review has %n more project(s), which “relscope plan” shows.</source>
        <translation>
            <numerusform>该审阅还有 %n 个项目，可用“relscope plan”查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>--fail-on %1 cannot be judged, since no version of a node or an add-on was read.</source>
        <translation>无法判定 --fail-on %1，因为未读取到任何节点或插件的版本。</translation>
    </message>
    <message>
        <source>its name may have only lower-case letters, digits and dashes.</source>
        <translation>其名称只能包含小写字母、数字和短横线。</translation>
    </message>
    <message>
        <source>“%1” is missing, out of order or not of the right form.</source>
        <translation>“%1”缺失、顺序不对或格式不正确。</translation>
    </message>
    <message>
        <source>“%1” is no field of an entry.</source>
        <translation>“%1”不是目录项的字段。</translation>
    </message>
    <message>
        <source>The catalogue has no add-on “%1”. “relscope addons” lists them.</source>
        <translation>目录中没有插件“%1”。可用“relscope addons”列出所有插件。</translation>
    </message>
    <message>
        <source>The catalogue does not say where the notes of %1 are.</source>
        <translation>目录未说明 %1 的条目位于何处。</translation>
    </message>
    <message>
        <source>%1 is part of %2, and its notes are there.</source>
        <translation>%1 是 %2 的一部分，其条目也在那里。</translation>
    </message>
    <message>
        <source>%1 is no longer in %2, where the catalogue expects notes.</source>
        <translation>%1 已不在 %2 中，而目录预期条目位于该处。</translation>
    </message>
    <message>
        <source>None of the notes of %1 are where the catalogue expects them.</source>
        <translation>%1 的条目均不在目录预期的位置。</translation>
    </message>
    <message>
        <source>“%1” is no version of %2, so it is not used.</source>
        <translation>“%1”不是 %2 的版本，因此未被采用。</translation>
    </message>
    <message>
        <source>%1 was seen in several versions. The plan starts from %2, and not from %3.</source>
        <translation>检测到 %1 的多个版本。计划从 %2 开始，而不是 %3。</translation>
    </message>
    <message>
        <source>The notes of %1 are not downloaded, so the plan does not say what breaks in them.</source>
        <translation>%1 的条目尚未下载，因此计划未说明其中的破坏性变更。</translation>
    </message>
    <message>
        <source>The notes of %1 are being read.</source>
        <translation>正在读取 %1 的条目。</translation>
    </message>
    <message>
        <source>The plan does not say all that breaks in %1: %2</source>
        <translation>计划未列出 %1 的全部破坏性变更：%2</translation>
    </message>
    <message>
        <source>--fail-on %1 cannot be judged without the notes of %2.</source>
        <translation>缺少 %2 的条目，无法判定 --fail-on %1。</translation>
    </message>
    <message>
        <source>%1 is there already, and is no review of this project. Name another file.</source>
        <translation>%1 已存在，且不是此项目的审阅。请指定其他文件。</translation>
    </message>
    <message>
        <source>The catalogue entry %1 is not used: %2</source>
        <translation>目录项 %1 未被采用：%2</translation>
    </message>
    <message numerus="yes">
        <source>Not ready: %Ln add-on(s) would be unsupported.</source>
        <translation>
            <numerusform>尚未就绪：%Ln 个插件将不受支持。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln add-on(s) would be unsupported.</source>
        <translation>
            <numerusform>%Ln 个插件将不受支持。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ready: not all notes were read.</source>
        <translation>尚未就绪：并非所有条目都已读取。</translation>
    </message>
    <message>
        <source>After the control plane</source>
        <translation>在控制平面之后</translation>
    </message>
    <message>
        <source>From %1. Settle these first.</source>
        <translation>从 %1 开始。请先处理这些事项。</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>The catalogue of add-ons</source>
        <translation>插件目录</translation>
    </message>
    <message>
        <source>Your own entries</source>
        <translation>您自己的目录项</translation>
    </message>
    <message>
        <source>Known up to</source>
        <translation>已知至</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>截至</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>用途</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln more project(s)</source>
        <translation>
            <numerusform>%1，另含 %Ln 个项目</numerusform>
        </translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>How the add-ons were judged</source>
        <translation>插件的判定依据</translation>
    </message>
    <message>
        <source>Add-ons to decide on</source>
        <translation>需要决定的插件</translation>
    </message>
    <message>
        <source>Add-on</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>As installed, on %1</source>
        <translation>当前版本在 %1 上</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Seen as</source>
        <translation>识别依据</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>This report has only the notes of %1. The plan of the whole stack, which `relscope plan` writes, also says what breaks in each add-on.</source>
        <translation>此报告只包含 %1 的条目。由 `relscope plan` 生成的整个技术栈的计划还会说明每个插件的破坏性变更。</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>保留此版本</translation>
    </message>
    <message>
        <source>Unreleased</source>
        <translation>未发布</translation>
    </message>
    <message>
        <source>“plan” takes its versions as --from VERSION and --to VERSION.</source>
        <translation>“plan”的版本需通过 --from VERSION 和 --to VERSION 指定。</translation>
    </message>
    <message>
        <source>Yanked</source>
        <translation>已撤回</translation>
    </message>
</context>
<context>
    <name>relscope::BrowsePage</name>
    <message>
        <source>Pre-releases</source>
        <translation>预发布版</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>%1 has no notes.</source>
        <translation>%1 没有条目。</translation>
    </message>
    <message>
        <source>What looks wrong in the source. Select a release to go back to its notes.</source>
        <translation>数据源中的可疑之处。选择一个版本可返回其条目。</translation>
    </message>
    <message>
        <source>Nothing looks wrong.</source>
        <translation>未发现可疑之处。</translation>
    </message>
    <message>
        <source>Compare %1 → %2</source>
        <translation>比较 %1 → %2</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>relscope::CardDelegate</name>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>relscope::CatalogueBox</name>
    <message>
        <source>Add-ons</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Search the add-ons</source>
        <translation>搜索插件</translation>
    </message>
    <message>
        <source>No add-on matches.</source>
        <translation>没有匹配的插件。</translation>
    </message>
</context>
<context>
    <name>relscope::ChangesTab</name>
    <message>
        <source>There are none.</source>
        <translation>没有此类条目。</translation>
    </message>
    <message>
        <source>The saved filter sets all of these aside.</source>
        <translation>这些条目已全部被已存筛选排除。</translation>
    </message>
</context>
<context>
    <name>relscope::ClusterDialog</name>
    <message>
        <source>Read a Cluster</source>
        <translation>读取集群</translation>
    </message>
    <message>
        <source>Relscope runs these commands with your kubectl. They only read. It keeps names and versions, never the value of a Secret, and nothing leaves this machine.</source>
        <translation>Relscope 会用您的 kubectl 运行这些只读命令。它只保留名称和版本，从不保留 Secret 的值，任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>The commands that will be run</source>
        <translation>将要运行的命令</translation>
    </message>
    <message>
        <source>Reading the cluster</source>
        <translation>正在读取集群</translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation>读取(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;ontext:</source>
        <translation>上下文(&amp;O)：</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
</context>
<context>
    <name>relscope::ComparePage</name>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Swap the versions</source>
        <translation>交换两个版本</translation>
    </message>
    <message>
        <source>A release, a line such as 1.30, “latest”, a vendor&apos;s version, or the output of “kubectl version”</source>
        <translation>版本、版本线（如 1.30）、“latest”、厂商版本号或“kubectl version”的输出</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>到(&amp;T)</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation>比较结果的各个视图</translation>
    </message>
    <message>
        <source>The net change between the two versions.</source>
        <translation>两个版本之间的净变化。</translation>
    </message>
    <message>
        <source>The changelog lists no difference in dependencies.</source>
        <translation>变更日志未列出依赖方面的差异。</translation>
    </message>
    <message>
        <source>The new notes name none.</source>
        <translation>新条目未提到任何此类名称。</translation>
    </message>
    <message>
        <source>Cluster…</source>
        <translation>集群…</translation>
    </message>
    <message>
        <source>Start from what a cluster runs, and check it</source>
        <translation>从集群正在运行的版本出发并检查它</translation>
    </message>
    <message>
        <source>Set aside the notes that cannot concern your cluster</source>
        <translation>搁置与您的集群无关的条目</translation>
    </message>
    <message>
        <source>Set-up: %1</source>
        <translation>环境：%1</translation>
    </message>
    <message>
        <source>Set-up: %1?</source>
        <translation>环境：%1？</translation>
    </message>
    <message>
        <source>Set-up…</source>
        <translation>环境…</translation>
    </message>
    <message>
        <source>Fro&amp;m</source>
        <translation>从(&amp;M)</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>所有条目</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
</context>
<context>
    <name>relscope::DetailPane</name>
    <message>
        <source>Note or source</source>
        <translation>条目或原文</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Details of the current row</source>
        <translation>当前行的详情</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Select a row to see where the changelog says it.</source>
        <translation>选择一行以查看它在变更日志中的出处。</translation>
    </message>
</context>
<context>
    <name>relscope::DiffModel</name>
    <message numerus="yes">
        <source>Show %Ln equal note(s)</source>
        <translation>
            <numerusform>显示 %Ln 个相同条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln equal line(s)</source>
        <translation>
            <numerusform>显示 %Ln 个相同行</numerusform>
        </translation>
    </message>
    <message>
        <source>Equal: %1</source>
        <translation>相同：%1</translation>
    </message>
    <message>
        <source>Reworded: %1</source>
        <translation>措辞不同：%1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>移除：%1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln unchanged name(s)</source>
        <translation>
            <numerusform>显示 %Ln 个未变的名称</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>变更：%1</translation>
    </message>
</context>
<context>
    <name>relscope::DiffTab</name>
    <message>
        <source>Fold equal rows</source>
        <translation>折叠相同行</translation>
    </message>
    <message>
        <source>Download tables</source>
        <translation>下载文件表</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>比较内容</translation>
    </message>
    <message>
        <source>Next difference (F7)</source>
        <translation>下一处差异（F7）</translation>
    </message>
    <message>
        <source>Previous difference (Shift+F7)</source>
        <translation>上一处差异（Shift+F7）</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Neither release has notes.</source>
        <translation>两个版本都没有条目。</translation>
    </message>
    <message>
        <source>No note of either release matches “%1”.</source>
        <translation>两个版本中都没有匹配“%1”的条目。</translation>
    </message>
    <message>
        <source>− %1 only in %2</source>
        <translation>− %1 项仅在 %2 中</translation>
    </message>
    <message>
        <source>+ %1 only in %2</source>
        <translation>+ %1 项仅在 %2 中</translation>
    </message>
    <message>
        <source>~ %1 reworded</source>
        <translation>~ %1 项措辞不同</translation>
    </message>
    <message>
        <source>%1 equal</source>
        <translation>%1 项相同</translation>
    </message>
    <message>
        <source>No further difference.</source>
        <translation>后面没有差异了。</translation>
    </message>
    <message>
        <source>No earlier difference.</source>
        <translation>前面没有差异了。</translation>
    </message>
    <message>
        <source>Neither release offers anything that matches “%1”.</source>
        <translation>两个版本都没有与“%1”匹配的内容。</translation>
    </message>
    <message>
        <source>~ %1 changed</source>
        <translation>~ %1 项变更</translation>
    </message>
    <message>
        <source>All notes since the two parted</source>
        <translation>两者分叉以来的所有条目</translation>
    </message>
    <message>
        <source>The two releases&apos; own notes</source>
        <translation>两个版本各自的条目</translation>
    </message>
    <message>
        <source>The two releases&apos; text, side by side</source>
        <translation>两个版本的文本（并排）</translation>
    </message>
    <message>
        <source>The two releases&apos; text, unified</source>
        <translation>两个版本的文本（合并）</translation>
    </message>
    <message>
        <source>Their flags, gates, APIs and metrics</source>
        <translation>两者的参数、门控、API 和指标</translation>
    </message>
    <message>
        <source>The two have the same notes.</source>
        <translation>两者的条目相同。</translation>
    </message>
    <message>
        <source>− %1 not found in %2</source>
        <translation>− %1 条未在 %2 中找到</translation>
    </message>
</context>
<context>
    <name>relscope::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Overview of the differences</source>
        <translation>差异概览</translation>
    </message>
    <message>
        <source>Removed on the left, added on the right, reworded across. Click to go there.</source>
        <translation>左侧为移除，右侧为新增，横跨两侧为措辞不同。单击可跳转。</translation>
    </message>
</context>
<context>
    <name>relscope::ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Sa&amp;ve…</source>
        <translation>保存(&amp;V)…</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>The plan, to decide by</source>
        <translation>计划（用于决策）</translation>
    </message>
    <message>
        <source>The plan, with an appendix</source>
        <translation>计划（含附录）</translation>
    </message>
    <message>
        <source>Long, with every note</source>
        <translation>完整（含所有条目）</translation>
    </message>
</context>
<context>
    <name>relscope::Exporter</name>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>An export is still being written.</source>
        <translation>仍有导出正在写入。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>The printer did not take the report.</source>
        <translation>打印机未接收该报告。</translation>
    </message>
</context>
<context>
    <name>relscope::FacetButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>relscope::FindingActions</name>
    <message>
        <source>No editor was found. Name yours in the preferences.</source>
        <translation>未找到编辑器。请在首选项中指定。</translation>
    </message>
    <message>
        <source>The editor “%1” could not be started. Name another in the preferences.</source>
        <translation>无法启动编辑器“%1”。请在首选项中另行指定。</translation>
    </message>
    <message>
        <source>Copy File and Line</source>
        <translation>复制文件和行号</translation>
    </message>
    <message>
        <source>&amp;Trace %1</source>
        <translation>追踪 %1(&amp;T)</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>在编辑器中打开(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xclude</source>
        <translation>排除(&amp;X)</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xclusions…</source>
        <translation>排除项(&amp;X)…</translation>
    </message>
    <message>
        <source>Save a &amp;Snapshot…</source>
        <translation>保存快照(&amp;S)…</translation>
    </message>
    <message>
        <source>F&amp;orget the Cluster</source>
        <translation>忘记集群(&amp;O)</translation>
    </message>
    <message>
        <source>List the findings</source>
        <translation>列出发现的方式</translation>
    </message>
    <message>
        <source>By &amp;Hop</source>
        <translation>按升级步骤(&amp;H)</translation>
    </message>
    <message>
        <source>By &amp;Chart</source>
        <translation>按 Chart(&amp;C)</translation>
    </message>
    <message>
        <source>By F&amp;ile</source>
        <translation>按文件(&amp;I)</translation>
    </message>
    <message>
        <source>Exclusions</source>
        <translation>排除项</translation>
    </message>
    <message>
        <source>What not to check, one pattern on each line, as in .gitignore:</source>
        <translation>不检查的内容，每行一个模式，写法同 .gitignore：</translation>
    </message>
</context>
<context>
    <name>relscope::GroupedTableModel</name>
    <message>
        <source>Urgency</source>
        <translation>紧急程度</translation>
    </message>
</context>
<context>
    <name>relscope::LinkTableView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>relscope::MainWindow</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Export Again…</source>
        <translation>重新导出…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1[*] – Relscope</source>
        <translation>%1[*] – Relscope</translation>
    </message>
    <message>
        <source>Open Changelog</source>
        <translation>打开变更日志</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Add JSON Notes</source>
        <translation>添加 JSON 条目</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation>文字大小：%1%</translation>
    </message>
    <message>
        <source>Check My Files</source>
        <translation>检查我的文件</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Whole Changelog</source>
        <translation>整个变更日志</translation>
    </message>
    <message>
        <source>Go to Release</source>
        <translation>转到版本</translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation>版本(&amp;R)：</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Checking your files…</source>
        <translation>正在检查您的文件…</translation>
    </message>
</context>
<context>
    <name>relscope::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…还有 %n 项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>relscope::Navigator</name>
    <message>
        <source>The link leads to “%1”, which is no heading of this changelog.</source>
        <translation>该链接指向“%1”，但此变更日志中没有这个标题。</translation>
    </message>
    <message>
        <source>No browser could be started for %1</source>
        <translation>无法启动浏览器来打开 %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>relscope::NoteTableModel</name>
    <message>
        <source>Release</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>PR</source>
        <translation>PR</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>SIG</source>
        <translation>SIG</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>a guessed kind</comment>
        <translation>%1？</translation>
    </message>
    <message>
        <source>Guessed from the wording</source>
        <translation>根据措辞推测</translation>
    </message>
</context>
<context>
    <name>relscope::NotesPanel</name>
    <message>
        <source>Action required</source>
        <translation>需处理</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>列(&amp;U)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>SIG</source>
        <translation>SIG</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>By urgency</source>
        <translation>按紧急程度</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By SIG</source>
        <translation>按 SIG</translation>
    </message>
    <message>
        <source>By component</source>
        <translation>按组件</translation>
    </message>
    <message>
        <source>By release</source>
        <translation>按版本</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln note(s)</source>
        <translation>
            <numerusform>%1/%Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>No note here matches “%1”.
Try fewer words, or press Esc in the search box.</source>
        <translation>这里没有匹配“%1”的条目。
请减少关键词，或在搜索框中按 Esc。</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>Show each note whole</source>
        <translation>完整显示每个条目</translation>
    </message>
</context>
<context>
    <name>relscope::Opener</name>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Open from the Web</source>
        <translation>从网络打开</translation>
    </message>
    <message numerus="yes">
        <source>%Ln release(s)</source>
        <translation>
            <numerusform>%Ln 个版本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Read again: %1</source>
        <translation>已重新读取：%1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新版本：%1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read; the rest is shown.</source>
        <translation>
            <numerusform>有 %Ln 个文件无法读取；已显示其余内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>显示问题</translation>
    </message>
    <message numerus="yes">
        <source>Your unsaved review is back, with %Ln mark(s).</source>
        <translation>
            <numerusform>已恢复您未保存的审阅，含 %Ln 个标记。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another window has unsaved marks for this source. Each window keeps its own.</source>
        <translation>另一个窗口中有此来源的未保存标记。每个窗口各自保留自己的标记。</translation>
    </message>
    <message numerus="yes">
        <source>Other windows left %Ln more unsaved review(s) of it.</source>
        <translation>
            <numerusform>其他窗口还留下了 %Ln 份未保存的审阅。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in a New Window</source>
        <translation>在新窗口中打开</translation>
    </message>
    <message>
        <source>You have a saved review of this source: %1</source>
        <translation>您有一份此来源的已保存审阅：%1</translation>
    </message>
    <message>
        <source>Open the Review</source>
        <translation>打开审阅</translation>
    </message>
    <message>
        <source>Merge into It</source>
        <translation>合并到其中</translation>
    </message>
    <message>
        <source>Where Is the Review&apos;s Source?</source>
        <translation>审阅的来源在哪里？</translation>
    </message>
    <message>
        <source>Locate File…</source>
        <translation>定位文件…</translation>
    </message>
    <message>
        <source>Locate Folder…</source>
        <translation>定位文件夹…</translation>
    </message>
    <message>
        <source>Enter Address…</source>
        <translation>输入地址…</translation>
    </message>
    <message>
        <source>The review and its marks are whole. Say where its source is now.</source>
        <translation>审阅及其标记完好无损。请指明其来源现在的位置。</translation>
    </message>
    <message>
        <source>The file was left as it is.</source>
        <translation>该文件未被改动。</translation>
    </message>
    <message>
        <source>What was read before is still shown.</source>
        <translation>当前仍显示之前读取的内容。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Open Another…</source>
        <translation>打开其他…</translation>
    </message>
    <message>
        <source>Open Changelog</source>
        <translation>打开变更日志</translation>
    </message>
    <message>
        <source>Save the review, so that it finds its source here next time.</source>
        <translation>请保存审阅，以便下次在此处找到其来源。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>OWNER/REPO on GitHub, or the address of a repository or a file on GitHub, GitLab, Gitea or Forgejo:</source>
        <translation>GitHub 上的 OWNER/REPO，或 GitHub、GitLab、Gitea、Forgejo 上仓库或文件的地址：</translation>
    </message>
    <message>
        <source>Choose Files</source>
        <translation>选择文件</translation>
    </message>
</context>
<context>
    <name>relscope::PlanHeader</name>
    <message>
        <source>How much is reviewed</source>
        <translation>审阅进度</translation>
    </message>
    <message>
        <source>Go to the next of them</source>
        <translation>转到其中的下一项</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new since saved</source>
        <translation>
            <numerusform>保存后新增 %Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln set aside</source>
        <translation>
            <numerusform>已搁置 %Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln filtered out</source>
        <translation>
            <numerusform>已筛除 %Ln 项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>relscope::PlanModel</name>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
</context>
<context>
    <name>relscope::PlanTab</name>
    <message>
        <source>Add Task…</source>
        <translation>添加任务…</translation>
    </message>
    <message>
        <source>Add a step of your own, such as a backup</source>
        <translation>添加你自己的步骤，例如备份</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Look in your files or your cluster for what this upgrade changes</source>
        <translation>在你的文件或集群中查找此次升级变更的内容</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Show the release lines between the two versions</source>
        <translation>显示两个版本之间的版本线</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Show the current item&apos;s note and its source text below the plan</source>
        <translation>在计划下方显示当前事项的条目及其源文本</translation>
    </message>
</context>
<context>
    <name>relscope::PlanView</name>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
</context>
<context>
    <name>relscope::Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>A new language applies from the next start.</source>
        <translation>新语言将在下次启动时生效。</translation>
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
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>Text &amp;size:</source>
        <translation>文字大小(&amp;S)：</translation>
    </message>
    <message>
        <source>It opens findings. Write it like this: %1</source>
        <translation>用于打开发现。写法如下：%1</translation>
    </message>
    <message>
        <source>&amp;Editor:</source>
        <translation>编辑器(&amp;E)：</translation>
    </message>
</context>
<context>
    <name>relscope::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>relscope::ProjectList</name>
    <message>
        <source>Add Pro&amp;ject…</source>
        <translation>添加项目(&amp;J)…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Project…</source>
        <translation>更改项目(&amp;G)…</translation>
    </message>
    <message>
        <source>R&amp;emove Project</source>
        <translation>移除项目(&amp;E)</translation>
    </message>
    <message>
        <source>Download &amp;Missing Notes</source>
        <translation>下载缺少的条目(&amp;M)</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>how many items are left</comment>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Remove Project</source>
        <translation>移除项目</translation>
    </message>
    <message>
        <source>Keep Version</source>
        <translation>保留版本</translation>
    </message>
</context>
<context>
    <name>relscope::ProjectSession</name>
    <message>
        <source>Change Versions</source>
        <translation>更改版本</translation>
    </message>
</context>
<context>
    <name>relscope::RecordPanel</name>
    <message>
        <source>No row here matches “%1”.</source>
        <translation>这里没有匹配“%1”的行。</translation>
    </message>
</context>
<context>
    <name>relscope::ReleaseTree</name>
    <message>
        <source>Releases</source>
        <translation>版本</translation>
    </message>
</context>
<context>
    <name>relscope::ReleaseTreeModel</name>
    <message>
        <source>yyyy-MM</source>
        <comment>the format of a month</comment>
        <translation>yyyy/MM</translation>
    </message>
    <message>
        <source>ended %1</source>
        <translation>%1 停止支持</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>支持至 %1</translation>
    </message>
    <message>
        <source>yanked</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>unreleased</source>
        <translation>未发布</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln item(s)</source>
        <translation>
            <numerusform>%1：%Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln need(s) action</source>
        <translation>
            <numerusform>%Ln 项需处理</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>relscope::ReviewActions</name>
    <message>
        <source>&amp;To Do</source>
        <translation>待办(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>已完成(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Not Relevant</source>
        <translation>不相关(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Unreviewed</source>
        <translation>未审阅(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Comment…</source>
        <translation>备注(&amp;C)…</translation>
    </message>
    <message>
        <source>Saved F&amp;ilter…</source>
        <translation>已存筛选(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save Review</source>
        <translation>保存审阅(&amp;S)</translation>
    </message>
    <message>
        <source>Save Review &amp;As…</source>
        <translation>审阅另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Clea&amp;r Review</source>
        <translation>清空审阅(&amp;R)</translation>
    </message>
    <message>
        <source>Select a note, an advisory or a finding of this comparison to mark it.</source>
        <translation>请选择此比较中的条目、安全公告或发现项，再进行标记。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>备注</translation>
    </message>
    <message numerus="yes">
        <source>Added to %Ln row(s):</source>
        <translation>
            <numerusform>添加到 %Ln 行：</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved Filter</source>
        <translation>已存筛选</translation>
    </message>
    <message>
        <source>Set aside what does not apply to you, such as: %1</source>
        <translation>排除与您无关的内容，例如：%1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Clear Review</source>
        <translation>清空审阅</translation>
    </message>
    <message>
        <source>Set-u&amp;p…</source>
        <translation>环境(&amp;P)…</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>&amp;Owner…</source>
        <translation>负责人(&amp;O)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve Mark or Task</source>
        <translation>移除标记或任务(&amp;V)</translation>
    </message>
    <message>
        <source>Add Tas&amp;k…</source>
        <translation>添加任务(&amp;K)…</translation>
    </message>
    <message>
        <source>C&amp;hange Task…</source>
        <translation>更改任务(&amp;H)…</translation>
    </message>
    <message>
        <source>Title and Revie&amp;wer…</source>
        <translation>标题和审阅人(&amp;W)…</translation>
    </message>
    <message>
        <source>Title and Reviewer</source>
        <translation>标题和审阅人</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Select one of your tasks in the plan to change it.</source>
        <translation>请在计划中选择你的一个任务以进行更改。</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln item(s):</source>
        <translation>
            <numerusform>针对 %Ln 项：</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>relscope::ReviewSaver</name>
    <message>
        <source>Save Review</source>
        <translation>保存审阅</translation>
    </message>
    <message>
        <source>Relscope reviews (%1)</source>
        <translation>Relscope 审阅文件 (%1)</translation>
    </message>
    <message>
        <source>%1 already holds a review.</source>
        <translation>%1 中已有一份审阅。</translation>
    </message>
    <message>
        <source>%1 already exists, and is no review of this project.</source>
        <translation>%1 已存在，且不是此项目的审阅。</translation>
    </message>
    <message>
        <source>Merging keeps the marks of both. Replacing loses those in the file.</source>
        <translation>合并会保留双方的标记。替换会丢失文件中的标记。</translation>
    </message>
    <message>
        <source>Replacing loses what is in the file.</source>
        <translation>替换会丢失文件中的内容。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message>
        <source>Unsaved Review</source>
        <translation>未保存的审阅</translation>
    </message>
    <message>
        <source>Your marks exist only in this window.</source>
        <translation>您的标记只存在于此窗口中。</translation>
    </message>
    <message>
        <source>They will be lost unless you save the review.</source>
        <translation>如果不保存审阅，它们将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Merge and Save</source>
        <translation>合并并保存</translation>
    </message>
    <message>
        <source>Your marks are still here.</source>
        <translation>您的标记仍然保留。</translation>
    </message>
</context>
<context>
    <name>relscope::RichView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
</context>
<context>
    <name>relscope::RouteMap</name>
    <message>
        <source>Release lines</source>
        <translation>版本线</translation>
    </message>
    <message>
        <source>%1: off the route.</source>
        <translation>%1：不在升级路径上。</translation>
    </message>
    <message>
        <source>%1: in both versions.</source>
        <translation>%1：两个版本都包含。</translation>
    </message>
    <message>
        <source>%1: gained.</source>
        <translation>%1：新获得。</translation>
    </message>
    <message>
        <source>%1: left behind.</source>
        <translation>%1：不再包含。</translation>
    </message>
    <message>
        <source>Click to start here, Shift+click to end here.</source>
        <translation>单击设为起点，Shift+单击设为终点。</translation>
    </message>
    <message>
        <source>Click to end here, Shift+click to start here.</source>
        <translation>单击设为终点，Shift+单击设为起点。</translation>
    </message>
    <message>
        <source>B</source>
        <comment>the target</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>A</source>
        <comment>the start</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Solid dots are releases that B contains, dotted ones are left behind, and rings are the stops on the way.</source>
        <translation>实心点是 B 包含的版本，虚线点是不再包含的版本，圆环是途经的版本。</translation>
    </message>
</context>
<context>
    <name>relscope::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search, such as: %1</source>
        <translation>搜索，例如：%1</translation>
    </message>
</context>
<context>
    <name>relscope::SetupDialog</name>
    <message>
        <source>Set-up</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Relscope sets aside the notes that cannot concern you. They stay one click away, each with its reason.</source>
        <translation>Relscope 会搁置与您无关的条目。它们只需点击一次即可查看，并各自附有原因。</translation>
    </message>
    <message>
        <source>Who runs the control plane?</source>
        <translation>谁运行控制平面？</translation>
    </message>
    <message>
        <source>A &amp;provider, as with EKS, GKE or AKS</source>
        <translation>服务商，如 EKS、GKE 或 AKS(&amp;P)</translation>
    </message>
    <message>
        <source>We do, with &amp;kubeadm</source>
        <translation>我们自己，使用 kubeadm(&amp;K)</translation>
    </message>
    <message>
        <source>We do, in &amp;another way</source>
        <translation>我们自己，以其他方式(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Set nothing aside</source>
        <translation>不搁置任何内容(&amp;S)</translation>
    </message>
    <message>
        <source>What else do you have?</source>
        <translation>您还有什么？</translation>
    </message>
    <message>
        <source>&amp;Windows nodes</source>
        <translation>Windows 节点(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Feature gates that we set, or alpha features</source>
        <translation>自行设置的特性门控或 Alpha 功能(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go code that is built against Kubernetes</source>
        <translation>基于 Kubernetes 构建的 Go 代码(&amp;G)</translation>
    </message>
</context>
<context>
    <name>relscope::SourceFilesDialog</name>
    <message>
        <source>Files of the Source</source>
        <translation>来源的文件</translation>
    </message>
    <message>
        <source>The ticked files are read. Your choice is kept with the review.</source>
        <translation>将读取已勾选的文件。您的选择会随审阅一起保存。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取为</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>A path within the source, such as docs/changes.md</source>
        <translation>来源内的路径，例如 docs/changes.md</translation>
    </message>
    <message>
        <source>&amp;Also read:</source>
        <translation>同时读取(&amp;A)：</translation>
    </message>
</context>
<context>
    <name>relscope::TableView</name>
    <message>
        <source>&amp;Sort By</source>
        <translation>排序方式(&amp;S)</translation>
    </message>
    <message>
        <source>Original Order</source>
        <translation>原始顺序</translation>
    </message>
</context>
<context>
    <name>relscope::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>in no note</source>
        <translation>无条目提及</translation>
    </message>
</context>
<context>
    <name>relscope::TraceDialog</name>
    <message>
        <source>Trace a Name</source>
        <translation>追踪名称</translation>
    </message>
    <message>
        <source>A feature gate, flag, metric or API version:</source>
        <translation>特性门控、命令行参数、指标或 API 版本：</translation>
    </message>
    <message>
        <source>Known names</source>
        <translation>已知名称</translation>
    </message>
</context>
<context>
    <name>relscope::TracePage</name>
    <message>
        <source>Tracing…</source>
        <translation>正在追踪…</translation>
    </message>
    <message>
        <source>Near names: %1</source>
        <translation>相近的名称：%1</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>No note has it as a subject; these have its text.</source>
        <translation>没有条目以它为主题；这些条目包含该文字。</translation>
    </message>
    <message>
        <source>What each release really has</source>
        <translation>各版本的实际情况</translation>
    </message>
    <message>
        <source>No note mentions it.</source>
        <translation>没有条目提到它。</translation>
    </message>
</context>
</TS>
