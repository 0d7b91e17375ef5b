<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About dclex</source>
        <translation>关于 dclex</translation>
    </message>
    <message>
        <source>Curate a lexicon of discourse connectives against corpus evidence.</source>
        <translation>依据语料证据，编纂篇章关联词词库。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It runs on Python {python} and Qt {qt}.</source>
        <translation>本程序是采用 MIT 许可证的自由软件，基于 Python {python} 与 Qt {qt} 运行。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>程序库</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Libraries</source>
        <translation>程序库(&amp;L)</translation>
    </message>
    <message>
        <source>Qt and PySide6 are used unchanged, as libraries that you may replace, under the GNU LGPL 3.</source>
        <translation>Qt 与 PySide6 按 GNU LGPL 3 使用，未经修改，您可以自行替换这些程序库。</translation>
    </message>
    <message>
        <source>The Chinese font is Noto Sans CJK, under the SIL Open Font License 1.1.</source>
        <translation>中文字体为 Noto Sans CJK，采用 SIL Open Font License 1.1 许可证。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>程序库</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Licence, as the library states it</source>
        <translation>许可证（据程序库自述）</translation>
    </message>
</context>
<context>
    <name>AccuracyPage</name>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>显著性</translation>
    </message>
    <message>
        <source>The baseline is each connective&apos;s commonest sense in training. Below, a small p means that two models differ by more than chance. Click a row to read the errors, or where the two disagree.</source>
        <translation>基线取各关联词在训练数据中最常见的语义。下表的 p 值小，表示两个模型的差异并非偶然。点击一行，可阅读判错或两者判断不同的句子。</translation>
    </message>
    <message>
        <source>Errors of {model}</source>
        <translation>{model} 判错的句子</translation>
    </message>
    <message>
        <source>Only one of {one} and {other} is right</source>
        <translation>{one} 与 {other} 只有一个判对</translation>
    </message>
</context>
<context>
    <name>AdjudicationPage</name>
    <message>
        <source>The annotators&apos; answers</source>
        <translation>各标注者的答案</translation>
    </message>
    <message>
        <source>Another sense… (S)</source>
        <translation>其他语义… (S)</translation>
    </message>
    <message>
        <source>Both at once (B)</source>
        <translation>两者兼具 (B)</translation>
    </message>
    <message>
        <source>Not a connective (N)</source>
        <translation>非关联词 (N)</translation>
    </message>
    <message>
        <source>Withdraw (Backspace)</source>
        <translation>撤回 (Backspace)</translation>
    </message>
    <message>
        <source>← Previous</source>
        <translation>← 上一句</translation>
    </message>
    <message>
        <source>Next →</source>
        <translation>下一句 →</translation>
    </message>
    <message>
        <source>There are no ties. A sentence comes here when no answer to it has more votes than every other.</source>
        <translation>没有平票的句子。若某句没有任何答案得票独多，就会列在这里。</translation>
    </message>
    <message>
        <source>Tie {number} of {count} · still open: {open}</source>
        <translation>平票第 {number} 句，共 {count} 句 · 尚待仲裁：{open}</translation>
    </message>
    <message>
        <source>Decided by {name}: {answer}. Choose again to change it.</source>
        <translation>{name} 已仲裁为：{answer}。重新选择即可更改。</translation>
    </message>
    <message>
        <source>Press an answer&apos;s number, or select it and press Enter.</source>
        <translation>请按答案的编号，或选中答案后按 Enter。</translation>
    </message>
    <message>
        <source>Adjudicate {form}: {answer}</source>
        <translation>仲裁 {form}：{answer}</translation>
    </message>
    <message>
        <source>Withdraw an adjudication of {form}</source>
        <translation>撤回对 {form} 的仲裁</translation>
    </message>
</context>
<context>
    <name>Agreement</name>
    <message>
        <source>uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>not a connective</source>
        <translation>非关联词</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>比较句数</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>部分一致</translation>
    </message>
    <message>
        <source>Total agree</source>
        <translation>一致合计</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Uncertain, left out</source>
        <translation>不确定（不计）</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohen&apos;s κ</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句数</translation>
    </message>
    <message>
        <source>One annotator</source>
        <translation>一位标注者</translation>
    </message>
    <message>
        <source>said</source>
        <translation>标为</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>另一位</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>部分一致</translation>
    </message>
    <message>
        <source>none</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Sentences that all judged with certainty</source>
        <translation>所有人都确定判断的句子</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation>Fleiss&apos; κ</translation>
    </message>
    <message>
        <source>All annotators</source>
        <translation>所有标注者</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>平票</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>语段</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>AgreementPage</name>
    <message>
        <source>Connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>Level of the senses</source>
        <translation>语义层级</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>No sentence here has been judged by two annotators. Send a sample out, and take two sheets back.</source>
        <translation>这里还没有经两位标注者判断的句子。请先分发样本，再收回两份标注表。</translation>
    </message>
    <message>
        <source>All connectives</source>
        <translation>所有关联词</translation>
    </message>
    <message>
        <source>&amp;Annotators</source>
        <translation>标注者(&amp;A)</translation>
    </message>
    <message>
        <source>Each annotator&apos;s &amp;distribution</source>
        <translation>各标注者的分布(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Who confuses which senses</source>
        <translation>谁混淆了哪些语义(&amp;W)</translation>
    </message>
    <message>
        <source>Sentences judged by two or more: {shared:,}. Fleiss&apos; κ: {kappa}, over the {complete:,} that all {annotators} annotators judged and none found uncertain.</source>
        <translation>经两人以上判断的句子：{shared:,} 句。Fleiss&apos; κ：{kappa}，依据 {annotators} 位标注者都判断过、且无人标为不确定的 {complete:,} 句。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无法计算</translation>
    </message>
</context>
<context>
    <name>AnnotatorsDialog</name>
    <message>
        <source>Several annotators</source>
        <translation>多人标注</translation>
    </message>
    <message>
        <source>&amp;Send out</source>
        <translation>分发(&amp;S)</translation>
    </message>
    <message>
        <source>A&amp;greement</source>
        <translation>一致性(&amp;G)</translation>
    </message>
    <message>
        <source>Ad&amp;judicate</source>
        <translation>仲裁(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Take back sheets…</source>
        <translation>收回标注表(&amp;T)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Ad&amp;judicate ({count})</source>
        <translation>仲裁(&amp;J)（{count}）</translation>
    </message>
    <message>
        <source>Annotation sheets</source>
        <translation>标注表</translation>
    </message>
    <message>
        <source>Take back sheets</source>
        <translation>收回标注表</translation>
    </message>
    <message>
        <source>Taking back sheets</source>
        <translation>正在收回标注表</translation>
    </message>
    <message>
        <source>Not taken back: {count}. Correct these and take the sheets back again.</source>
        <translation>有 {count} 项未能收回。请更正后再收回一次。</translation>
    </message>
</context>
<context>
    <name>Attention</name>
    <message>
        <source>Contradicted by the evidence</source>
        <translation>与证据相抵触</translation>
    </message>
    <message>
        <source>Most ambiguous</source>
        <translation>歧义最高</translation>
    </message>
    <message>
        <source>Least ambiguous</source>
        <translation>歧义最低</translation>
    </message>
    <message>
        <source>Main sense flips with position</source>
        <translation>主要语义随位置改变</translation>
    </message>
    <message>
        <source>The corpus favours another sense than the assigned one or your override (◆).</source>
        <translation>语料支持的语义，与指定语义或您的裁定（◆）不同。</translation>
    </message>
    <message>
        <source>By the share that the second sense surely has. Thin evidence ranks lower.</source>
        <translation>按次要语义至少占有的比例排序；证据薄弱者排在后面。</translation>
    </message>
    <message>
        <source>By the share that the main sense surely has. Thin evidence ranks lower.</source>
        <translation>按主要语义至少占有的比例排序；证据薄弱者排在后面。</translation>
    </message>
    <message>
        <source>The main sense in one position is not the main sense in another.</source>
        <translation>在不同位置上，主要语义不同。</translation>
    </message>
    <message>
        <source>No entry or override is clearly contradicted. Try the finer senses, or the most ambiguous.</source>
        <translation>没有明显与证据抵触的词条或裁定。可以改看下层语义，或“歧义最高”。</translation>
    </message>
    <message>
        <source>No main sense flips in this run. Try the finer senses, or label each position in Review.</source>
        <translation>这次估计中，没有主要语义随位置改变的词。可以改看下层语义，或到“审阅”标注各个位置的句子。</translation>
    </message>
    <message>
        <source>The evidence is too thin to put anything here. Add a corpus, or label some sentences in Review.</source>
        <translation>证据太薄弱，无法列出任何内容。请添加语料库，或到“审阅”标注一些句子。</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>构式</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>估计分布</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>此位置</translation>
    </message>
    <message>
        <source>There</source>
        <translation>另一位置</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>词库</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
</context>
<context>
    <name>AttentionPanel</name>
    <message>
        <source>What needs attention</source>
        <translation>待处理事项</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Pairs missing from the lexicon</source>
        <translation>词库未收的配对</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Level of senses</source>
        <translation>语义层级</translation>
    </message>
    <message>
        <source>Top senses</source>
        <translation>顶层语义</translation>
    </message>
    <message>
        <source>Finer senses</source>
        <translation>下层语义</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Ranked list</source>
        <translation>排序列表</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>所有语言</translation>
    </message>
    <message>
        <source>Known connectives that stand in neighbouring units far more often than by chance.</source>
        <translation>已收的关联词中，在相邻单元共现的次数远高于随机预期者。</translation>
    </message>
    <message>
        <source>There is no evidence to rank yet. Import a corpus, then re-estimate.</source>
        <translation>还没有可供排序的证据。请导入语料库，再重新估计。</translation>
    </message>
    <message>
        <source>These are the first {shown} of {total:,}; Export has them all.</source>
        <translation>仅显示前 {shown} 项，共 {total:,} 项；导出可获取全部。</translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>最后一次编辑</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>词条</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Show the backups of &amp;other projects too</source>
        <translation>一并显示其他项目的备份(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Restore and open</source>
        <translation>恢复并打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back up now</source>
        <translation>立即备份(&amp;B)</translation>
    </message>
    <message>
        <source>The present project stays as it is. The backup opens as a new project, {path}</source>
        <translation>当前的项目保持不变。备份会打开为新项目：{path}</translation>
    </message>
    <message>
        <source>dclex backs a project up every {minutes} minutes while you work. To start, press Back up now.</source>
        <translation>工作期间，dclex 每 {minutes} 分钟备份一次项目。现在就要备份，请点击“立即备份”。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
</context>
<context>
    <name>BarGroup</name>
    <message>
        <source>no evidence</source>
        <translation>没有证据</translation>
    </message>
    <message>
        <source>thin evidence</source>
        <translation>证据薄弱</translation>
    </message>
    <message>
        <source>echoes the lexicon</source>
        <translation>仅反映词库</translation>
    </message>
    <message>
        <source>{sense}: {share:.1%} (90% interval {low:.0%} to {high:.0%}); labels: {labels:g}</source>
        <translation>{sense}：{share:.1%}（90% 区间 {low:.0%}–{high:.0%}）；标注：{labels:g}</translation>
    </message>
    <message>
        <source>This is the assigned sense.</source>
        <translation>这是指定语义。</translation>
    </message>
    <message>
        <source>Override: {weight:.0%}</source>
        <translation>裁定：{weight:.0%}</translation>
    </message>
    <message>
        <source>The model had little to go on besides the assigned sense. A few labels will help.</source>
        <translation>除了指定语义，模型几乎没有别的依据。标注几句就会有帮助。</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Edit the selected entries ({count:,})</source>
        <translation>编辑选中的 {count:,} 个词条</translation>
    </message>
    <message>
        <source>Set the status</source>
        <translation>设置状态</translation>
    </message>
    <message>
        <source>Assign a sense</source>
        <translation>指定语义</translation>
    </message>
    <message>
        <source>Set the direction</source>
        <translation>设置连接方向</translation>
    </message>
    <message>
        <source>Set the word class</source>
        <translation>设置词类</translation>
    </message>
    <message>
        <source>Add to the notes</source>
        <translation>追加备注</translation>
    </message>
    <message>
        <source>Replace the notes</source>
        <translation>替换备注</translation>
    </message>
    <message>
        <source>Fill a column of your own</source>
        <translation>填入自定义列</translation>
    </message>
    <message>
        <source>Delete the entries</source>
        <translation>删除词条</translation>
    </message>
    <message>
        <source>(no sense)</source>
        <translation>（无语义）</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>&amp;Do:</source>
        <translation>操作(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Sense:</source>
        <translation>语义(&amp;S)：</translation>
    </message>
    <message>
        <source>S&amp;tatus:</source>
        <translation>状态(&amp;T)：</translation>
    </message>
    <message>
        <source>D&amp;irection:</source>
        <translation>连接方向(&amp;I)：</translation>
    </message>
    <message>
        <source>C&amp;olumn:</source>
        <translation>列(&amp;O)：</translation>
    </message>
    <message>
        <source>Te&amp;xt:</source>
        <translation>文字(&amp;X)：</translation>
    </message>
    <message>
        <source>Leave empty to clear it</source>
        <translation>留空即清除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>{action} ({count:,})</source>
        <translation>{action}（{count:,}）</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Two senses</source>
        <translation>两个语义</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Not a connective</source>
        <translation>非关联词</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>ClassifiedModel</name>
    <message>
        <source>Predicted</source>
        <translation>预测语义</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>判定依据</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>◆ override</source>
        <translation>◆ 裁定</translation>
    </message>
</context>
<context>
    <name>ClassifyView</name>
    <message>
        <source>Classify &amp;again</source>
        <translation>重新分类(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back to typing</source>
        <translation>回到输入(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xport the rows…</source>
        <translation>导出结果(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>The project has changed since. Classify again to follow it.</source>
        <translation>项目在分类之后有所更改，请重新分类以更新结果。</translation>
    </message>
    <message>
        <source>Text and tables (*.txt *.gz *.docx *.xlsx *.xls *.ods *.csv *.tsv);;All files (*)</source>
        <translation>文本与表格 (*.txt *.gz *.docx *.xlsx *.xls *.ods *.csv *.tsv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Classify a File</source>
        <translation>分类文件</translation>
    </message>
    <message>
        <source>Pasted text of {count:,} characters</source>
        <translation>粘贴的文本，共 {count:,} 个字符</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>正在分类</translation>
    </message>
    <message>
        <source>Classifying…</source>
        <translation>正在分类…</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>Instances: {count:,}. Decided by an override: {overridden:,}.</source>
        <translation>用例：{count:,} 个，其中 {overridden:,} 个按裁定判定。</translation>
    </message>
    <message>
        <source>No connective of the lexicon was found. Check the language, or add entries.</source>
        <translation>找不到词库中的任何关联词。请检查语言，或添加词条。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Override…</source>
        <translation>裁定(&amp;O)…</translation>
    </message>
    <message>
        <source>Re&amp;vert Overrides</source>
        <translation>撤除裁定(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Pinned Examples…</source>
        <translation>收藏例句(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审阅(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bulk Edit…</source>
        <translation>批量编辑(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy Entries</source>
        <translation>复制词条(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Entries</source>
        <translation>粘贴词条(&amp;P)</translation>
    </message>
    <message>
        <source>Export the Visible &amp;Table…</source>
        <translation>导出当前显示的表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Pinned ({count})</source>
        <translation>收藏例句（{count}）</translation>
    </message>
    <message>
        <source>Revert the overrides of {entries}</source>
        <translation>撤除 {entries} 的裁定</translation>
    </message>
    <message>
        <source>Delete {entries}</source>
        <translation>删除 {entries}</translation>
    </message>
    <message>
        <source>{count:,} entries</source>
        <translation>{count:,} 个词条</translation>
    </message>
</context>
<context>
    <name>CompareView</name>
    <message>
        <source>Ways to compare</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Context Words</source>
        <translation>语境词</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存的比较</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>{title} (model-written)</source>
        <translation>{title}（模型撰写）</translation>
    </message>
    <message>
        <source>Save Figure…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Export Its Numbers…</source>
        <translation>导出图表数据…</translation>
    </message>
    <message>
        <source>Export the Ranked List…</source>
        <translation>导出排序列表…</translation>
    </message>
</context>
<context>
    <name>Concordance</name>
    <message>
        <source>Choose a connective, or click a bar, to read its sentences.</source>
        <translation>选择关联词或点击条形，即可阅读句子。</translation>
    </message>
    <message>
        <source>This run found none. Add a corpus and re-estimate.</source>
        <translation>这次估计没有找到用例。请添加语料库并重新估计。</translation>
    </message>
    <message>
        <source>This run no longer keeps its sentences: re-estimate.</source>
        <translation>这次估计已不再保留句子，请重新估计。</translation>
    </message>
    <message>
        <source>Add a corpus and re-estimate to read and label real ones.</source>
        <translation>添加语料库并重新估计，即可阅读和标注真实的句子。</translation>
    </message>
    <message>
        <source>Model-written examples, not evidence.</source>
        <translation>这些是模型撰写的例句，不是证据。</translation>
    </message>
    <message>
        <source>No sentences to show.</source>
        <translation>没有可显示的句子。</translation>
    </message>
    <message>
        <source>These sentences cannot be labelled or repaired here.</source>
        <translation>这些句子无法在这里标注或修正。</translation>
    </message>
    <message>
        <source>None has this sense; choose “Any sense” to read them.</source>
        <translation>没有句子属于这个语义；选择“所有语义”即可阅读。</translation>
    </message>
    <message>
        <source>No sentence matches. Loosen the filters.</source>
        <translation>没有匹配的句子，请放宽筛选条件。</translation>
    </message>
    <message>
        <source>{sense} is never the likeliest sense here; these sentences give it its share.</source>
        <translation>{sense}在这里从来不是最可能的语义；它的比例来自这些句子。</translation>
    </message>
</context>
<context>
    <name>ConcordanceModel</name>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Not a connective</source>
        <translation>非关联词</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Conf.</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>{sense}, with a confidence of {confidence:.0%}</source>
        <translation>{sense}，置信度 {confidence:.0%}</translation>
    </message>
    <message>
        <source>★ Pinned to its entry</source>
        <translation>★ 已收藏到词条</translation>
    </message>
</context>
<context>
    <name>ConcordancePanel</name>
    <message>
        <source>Passage</source>
        <translation>语段</translation>
    </message>
    <message>
        <source>Show the wider passage and its source (Enter)</source>
        <translation>显示上下文与出处 (Enter)</translation>
    </message>
    <message>
        <source>Export these sentences…</source>
        <translation>导出这些句子…</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子操作</translation>
    </message>
    <message>
        <source>Label, repair, pin or export</source>
        <translation>标注、修正、收藏或导出</translation>
    </message>
    <message>
        <source>Arranging sentences</source>
        <translation>正在整理句子</translation>
    </message>
    <message>
        <source>{subject}: {shown} of {total}</source>
        <translation>{subject}：{shown} / {total} 句</translation>
    </message>
</context>
<context>
    <name>ConfusionPage</name>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Labels by row, predictions by column. Click a cell to read its sentences.</source>
        <translation>各行是标注，各列是预测。点击单元格即可阅读句子。</translation>
    </message>
    <message>
        <source>Labelled {label}; {model} says {predicted}</source>
        <translation>标注为{label}；{model} 预测为{predicted}</translation>
    </message>
</context>
<context>
    <name>ConnectivePage</name>
    <message>
        <source>By connective</source>
        <translation>按关联词</translation>
    </message>
    <message>
        <source>Score against instance count</source>
        <translation>分数与用例数的关系</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>F-score</source>
        <translation>F 值</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Huang et al.&apos;s Figure 2. Click a connective or its point to read its sentences.</source>
        <translation>对应 Huang 等人的图 2。点击关联词或图上的点，即可阅读句子。</translation>
    </message>
</context>
<context>
    <name>CorporaDialog</name>
    <message>
        <source>Corpora</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>This project has no corpus yet. Import your own text or annotations, or get a public corpus.</source>
        <translation>这个项目还没有语料库。请导入自己的文本或标注，或获取公开语料库。</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Get &amp;Public Data…</source>
        <translation>获取公开数据(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Re-&amp;estimate…</source>
        <translation>重新估计(&amp;E)…</translation>
    </message>
    <message>
        <source>For the next import:</source>
        <translation>下次导入时：</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档数</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字符数</translation>
    </message>
    <message>
        <source>Marked instances</source>
        <translation>已标出的用例</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入时间</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Import a Folder as One Corpus</source>
        <translation>将文件夹导入为一个语料库</translation>
    </message>
    <message>
        <source>Remove {names} from the project? This cannot be undone.

The text goes, with the labels that came in its files ({labels:,}). Labels given in dclex and the figures of stored runs stay, but those runs can no longer show its sentences. The original files are not touched.</source>
        <translation>要从项目移除 {names} 吗？此操作无法撤销。

文本及其文件所附的标注（{labels:,} 条）会一并移除。在 dclex 中所做的标注和已保存估计的数据会保留，但那些估计将无法再显示这些句子。原始文件不受影响。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>CosinePage</name>
    <message>
        <source>Cosine</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>How near each model&apos;s distribution is to the annotators&apos;, for constructions with more than 10 instances.</source>
        <translation>各模型的分布与标注者的分布有多接近；只计用例超过 10 个的构式。</translation>
    </message>
</context>
<context>
    <name>CountPlot</name>
    <message>
        <source>Instances of the connective</source>
        <translation>关联词的用例数</translation>
    </message>
</context>
<context>
    <name>Curation</name>
    <message>
        <source>Select the entries to edit first.</source>
        <translation>请先选中要编辑的词条。</translation>
    </message>
    <message>
        <source>Rows copied: {count:,}</source>
        <translation>已复制 {count:,} 行</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy rows in a spreadsheet first.</source>
        <translation>没有可粘贴的内容。请先在电子表格中复制几行。</translation>
    </message>
</context>
<context>
    <name>DesignForm</name>
    <message>
        <source>e.g. {notation}</source>
        <translation>例如 {notation}</translation>
    </message>
    <message>
        <source>Sense groups</source>
        <translation>语义分组</translation>
    </message>
    <message>
        <source>Braces group senses, a slash joins two senses of one label, and senses not named are left out.</source>
        <translation>花括号将语义并为一组，斜线连接同一条标注的两个语义；未列出的语义不纳入。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Miltsakaki et al.&apos;s features</source>
        <translation>Miltsakaki 等人的特征</translation>
    </message>
    <message>
        <source>All {language} ({count:,})</source>
        <translation>所有{language}（{count:,}）</translation>
    </message>
    <message>
        <source>Labels of</source>
        <translation>标注范围</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Models, beside the baseline</source>
        <translation>模型（基线之外）</translation>
    </message>
</context>
<context>
    <name>DistributionsPage</name>
    <message>
        <source>How to compare</source>
        <translation>如何比较</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>按位置</translation>
    </message>
    <message>
        <source>By pairing</source>
        <translation>按配对</translation>
    </message>
    <message>
        <source>Across runs</source>
        <translation>历次估计</translation>
    </message>
    <message>
        <source>Connectives side by side</source>
        <translation>关联词并列比较</translation>
    </message>
    <message>
        <source>Choose two to eight connectives from the list on the left.</source>
        <translation>请从左侧列表选择二至八个关联词。</translation>
    </message>
    <message>
        <source>Start with the First Four</source>
        <translation>从前四个开始</translation>
    </message>
    <message>
        <source>No evidence yet: import a corpus and re-estimate.</source>
        <translation>还没有证据：请导入语料库并重新估计。</translation>
    </message>
    <message>
        <source>There is one run so far. Re-estimate on another corpus.</source>
        <translation>目前只有一次估计。请用另一个语料库重新估计。</translation>
    </message>
    <message>
        <source>as estimated</source>
        <translation>估计当时</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Something went wrong in dclex. Your edits are saved; you can go on.</source>
        <translation>dclex 发生错误。您的编辑都已保存，可以继续使用。</translation>
    </message>
    <message>
        <source>The details are in {log}.</source>
        <translation>详细信息记录在 {log}。</translation>
    </message>
    <message>
        <source>{path} is open in another dclex window or command. Close it there first.</source>
        <translation>{path} 已在另一个 dclex 窗口或命令中打开，请先在那里关闭。</translation>
    </message>
</context>
<context>
    <name>EncoderQuestion</name>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>The encoder for {language} is {name}, which is not on this computer yet.

Download it from Hugging Face? It takes several hundred megabytes, once. None of your text is sent. If you already have the model, choose its folder instead.</source>
        <translation>{language}的编码器是 {name}，这台电脑上还没有。

要从 Hugging Face 下载吗？大小约数百 MB，只需下载一次，不会发送您的任何文本。如果您已有这个模型，请改选它所在的文件夹。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>正在下载编码器</translation>
    </message>
    <message>
        <source>The Encoder&apos;s Folder</source>
        <translation>编码器所在的文件夹</translation>
    </message>
</context>
<context>
    <name>EntriesModel</name>
    <message>
        <source>Connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>估计分布</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>用例数</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>释义</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>连接方向</translation>
    </message>
    <message>
        <source>Word class</source>
        <translation>词类</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Edit {form}</source>
        <translation>编辑 {form}</translation>
    </message>
    <message>
        <source>* Not attested in the reference corpus.</source>
        <translation>* 未见于参考语料库。</translation>
    </message>
    <message>
        <source>◆ Overridden.</source>
        <translation>◆ 已裁定。</translation>
    </message>
    <message>
        <source>! The evidence disagrees.</source>
        <translation>! 与证据相抵触。</translation>
    </message>
</context>
<context>
    <name>EntriesTable</name>
    <message>
        <source>Entries</source>
        <translation>词条</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Edit Entry</source>
        <translation>编辑词条</translation>
    </message>
    <message>
        <source>Add Entry</source>
        <translation>添加词条</translation>
    </message>
    <message>
        <source>Join parts with … or ...</source>
        <translation>各成分以 … 或 ... 连接</translation>
    </message>
    <message>
        <source>zh, en, de…; guessed if left empty</source>
        <translation>zh、en、de…；留空则自动判断</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Edit {form}</source>
        <translation>编辑 {form}</translation>
    </message>
    <message>
        <source>Add {form}</source>
        <translation>添加 {form}</translation>
    </message>
    <message>
        <source>&amp;Connective:</source>
        <translation>关联词(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>Assigned &amp;sense:</source>
        <translation>指定语义(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Further senses:</source>
        <translation>其他语义(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Direction:</source>
        <translation>连接方向(&amp;D)：</translation>
    </message>
    <message>
        <source>S&amp;tatus:</source>
        <translation>状态(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Word class:</source>
        <translation>词类(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Gloss:</source>
        <translation>释义(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>备注(&amp;N)：</translation>
    </message>
    <message>
        <source>New column:</source>
        <translation>新列：</translation>
    </message>
</context>
<context>
    <name>EntryPage</name>
    <message>
        <source>By position</source>
        <translation>按位置</translation>
    </message>
    <message>
        <source>By pairing</source>
        <translation>按配对</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>▲ Assigned: {sense}</source>
        <translation>▲ 指定语义：{sense}</translation>
    </message>
    <message>
        <source>also {senses}</source>
        <translation>兼表{senses}</translation>
    </message>
    <message>
        <source>model-written</source>
        <translation>模型撰写</translation>
    </message>
    <message>
        <source>not attested in the reference corpus</source>
        <translation>未见于参考语料库</translation>
    </message>
    <message>
        <source>◆ Override of {form}: {senses}</source>
        <translation>◆ {form} 的裁定：{senses}</translation>
    </message>
    <message>
        <source>No evidence yet. Import a corpus (Ctrl+I) and re-estimate (Ctrl+R).</source>
        <translation>还没有证据。请导入语料库 (Ctrl+I) 并重新估计 (Ctrl+R)。</translation>
    </message>
    <message>
        <source>Not found in {run}. Re-estimate (Ctrl+R) if the entry or corpus is new.</source>
        <translation>在 {run} 中没有找到。如果词条或语料库是新加入的，请重新估计 (Ctrl+R)。</translation>
    </message>
    <message>
        <source>a connective in {share:.0%} of its uses</source>
        <translation>{share:.0%} 的用法是关联词</translation>
    </message>
</context>
<context>
    <name>EstimateDialog</name>
    <message>
        <source>Re-estimate</source>
        <translation>重新估计</translation>
    </message>
    <message>
        <source>Use &amp;all instances</source>
        <translation>使用所有用例(&amp;A)</translation>
    </message>
    <message>
        <source>Keep only sentences that meet the &amp;paper&apos;s three criteria</source>
        <translation>只保留符合论文三项条件的句子(&amp;P)</translation>
    </message>
    <message>
        <source>There is no corpus to estimate from. Import one first.</source>
        <translation>没有可供估计的语料库，请先导入。</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Get &amp;Public Data…</source>
        <translation>获取公开数据(&amp;P)…</translation>
    </message>
    <message>
        <source>Instances to sample per construction</source>
        <translation>每个构式抽样的用例数</translation>
    </message>
    <message>
        <source>instances per construction</source>
        <translation>个用例（每个构式）</translation>
    </message>
    <message>
        <source>&amp;Sample:</source>
        <translation>抽样(&amp;S)：</translation>
    </message>
    <message>
        <source>C&amp;orpora:</source>
        <translation>语料库(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>模型(&amp;M)：</translation>
    </message>
    <message>
        <source>Two clauses, up to 20 characters in each, and one connective (Huang et al.).</source>
        <translation>两个分句、每个分句至多 20 字、只有一个关联词（Huang 等人）。</translation>
    </message>
    <message>
        <source>{name}  ({language}; characters: {characters:,}; labels: {labels:,})</source>
        <translation>{name}（{language}；{characters:,} 个字符；{labels:,} 条标注）</translation>
    </message>
    <message>
        <source>Re-estimated from {run}</source>
        <translation>已重新估计：{run}</translation>
    </message>
    <message>
        <source>Re-estimating</source>
        <translation>正在重新估计</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Import lexicons or corpora</source>
        <translation>导入词库或语料库</translation>
    </message>
    <message>
        <source>DiMLex XML (*.xml)</source>
        <translation>DiMLex XML (*.xml)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Comma-separated text (*.csv)</source>
        <translation>逗号分隔的文本文件 (*.csv)</translation>
    </message>
    <message>
        <source>Tab-separated text (*.tsv)</source>
        <translation>制表符分隔的文本文件 (*.tsv)</translation>
    </message>
    <message>
        <source>Exported {file}</source>
        <translation>已导出 {file}</translation>
    </message>
    <message>
        <source>Exporting {file}</source>
        <translation>正在导出 {file}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>next part of a pair</source>
        <translation>配对的下一个成分</translation>
    </message>
    <message>
        <source>sense</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>finer sense</source>
        <translation>下层语义</translation>
    </message>
    <message>
        <source>further senses</source>
        <translation>其他语义</translation>
    </message>
    <message>
        <source>share of the sense in its title</source>
        <translation>标题所示语义的比例</translation>
    </message>
    <message>
        <source>language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>连接方向</translation>
    </message>
    <message>
        <source>word class</source>
        <translation>词类</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>释义</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>override</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>my own column</source>
        <translation>自定义列</translation>
    </message>
    <message>
        <source>leave out</source>
        <translation>不纳入</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>The default model, without its shipped weights</source>
        <translation>默认模型，不使用随附的权重</translation>
    </message>
    <message>
        <source>A classifier on a pretrained encoder</source>
        <translation>以预训练编码器为基础的分类器</translation>
    </message>
    <message>
        <source>Miltsakaki et al.: maximum entropy, per connective</source>
        <translation>Miltsakaki 等人：最大熵模型，各关联词分别训练</translation>
    </message>
    <message>
        <source>Huang et al.&apos;s SVM, used once, as in M2</source>
        <translation>Huang 等人的 SVM，只运行一次，同 M2</translation>
    </message>
    <message>
        <source>Huang et al.: the lexicon&apos;s assigned sense</source>
        <translation>Huang 等人：词库的指定语义</translation>
    </message>
    <message>
        <source>Huang et al.: SVM; unknown connectives start equal</source>
        <translation>Huang 等人：SVM；未知关联词以均匀分布为初始值</translation>
    </message>
    <message>
        <source>Huang et al.: SVM; unknown connectives start from the lexicon</source>
        <translation>Huang 等人：SVM；未知关联词以词库为初始值</translation>
    </message>
    <message>
        <source>Huang et al.: M1, relabelling until it settles</source>
        <translation>Huang 等人：M1，反复重新标注至收敛</translation>
    </message>
    <message>
        <source>Huang et al.: M2, relabelling until it settles</source>
        <translation>Huang 等人：M2，反复重新标注至收敛</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>标点</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Hypernyms</source>
        <translation>上位词</translation>
    </message>
    <message>
        <source>Shared words</source>
        <translation>共有词</translation>
    </message>
    <message>
        <source>Collocations</source>
        <translation>搭配词</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>词性</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>极性</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Tense, aspect</source>
        <translation>时态与体貌</translation>
    </message>
    <message>
        <source>Time marker</source>
        <translation>时间标记</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>从句位置</translation>
    </message>
    <message>
        <source>Same verb</source>
        <translation>动词相同</translation>
    </message>
    <message>
        <source>Single not</source>
        <translation>单方否定</translation>
    </message>
    <message>
        <source>no document shared</source>
        <translation>文档不重叠</translation>
    </message>
    <message>
        <source>no connective shared</source>
        <translation>关联词不重叠</translation>
    </message>
    <message>
        <source>stratified</source>
        <translation>分层抽样</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>第 {level} 层</translation>
    </message>
    <message>
        <source>without {features}</source>
        <translation>不含{features}</translation>
    </message>
    <message>
        <source>full grid</source>
        <translation>完整网格搜索</translation>
    </message>
    <message>
        <source>Left out: {count:,} in another language.</source>
        <translation>未纳入：{count:,} 个属于其他语言。</translation>
    </message>
    <message>
        <source>Left out: {count:,} uncertain or tied.</source>
        <translation>未纳入：{count:,} 个不确定或平票。</translation>
    </message>
    <message>
        <source>Left out: {count:,} with no connective.</source>
        <translation>未纳入：{count:,} 个没有关联词。</translation>
    </message>
    <message>
        <source>Left out: {count:,} outside the chosen senses.</source>
        <translation>未纳入：{count:,} 个不属于所选语义。</translation>
    </message>
    <message>
        <source>{count:,} labelled instances in {folds} folds ({split}).</source>
        <translation>{count:,} 个已标注用例，分为 {folds} 折（{split}）。</translation>
    </message>
    <message>
        <source>They all come from one document.</source>
        <translation>这些用例全部来自同一份文档。</translation>
    </message>
    <message>
        <source>Off for lack of a word list: {features}.</source>
        <translation>因缺少词表而停用：{features}。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% 上限</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>判对</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>用例数</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对照模型</translation>
    </message>
    <message>
        <source>Only model right</source>
        <translation>仅此模型判对</translation>
    </message>
    <message>
        <source>Only other right</source>
        <translation>仅对照模型判对</translation>
    </message>
    <message>
        <source>p (t-test)</source>
        <translation>p（t 检验）</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>构式</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Labels changed</source>
        <translation>标注变动</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
</context>
<context>
    <name>ExperimentsView</name>
    <message>
        <source>Run experiment</source>
        <translation>运行实验</translation>
    </message>
    <message>
        <source>Import a labelled corpus…</source>
        <translation>导入已标注的语料库…</translation>
    </message>
    <message>
        <source>Label in Review</source>
        <translation>到“审阅”标注</translation>
    </message>
    <message>
        <source>Choose labels, senses and models on the left, then press Run experiment.</source>
        <translation>请在左侧选择标注、语义和模型，再点击“运行实验”。</translation>
    </message>
    <message>
        <source>Experiments test models against people&apos;s labels, and this project has none yet. The starter&apos;s model-written examples do not count.</source>
        <translation>实验以人工标注来检验模型，但这个项目还没有人工标注。入门词库中由模型撰写的例句不算在内。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
</context>
<context>
    <name>FeaturePage</name>
    <message>
        <source>Features and senses</source>
        <translation>特征与语义</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>Miltsakaki et al.&apos;s Tables 7, 9 and 11. Click a cell to read its sentences.</source>
        <translation>对应 Miltsakaki 等人的表 7、9、11。点击单元格即可阅读句子。</translation>
    </message>
    <message>
        <source>Run maxent, or choose a single connective, to see how its features go with its senses.</source>
        <translation>运行 maxent 或只选一个关联词，即可查看特征与语义的对应。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>{name} must end in .png, .svg or .pdf.</source>
        <translation>{name} 必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>PNG image, 300 dpi (*.png)</source>
        <translation>PNG 图片，300 dpi (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF drawing (*.pdf)</source>
        <translation>PDF 矢量图 (*.pdf)</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Save Figure…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>复制图表</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Filter by text</source>
        <translation>按文字筛选</translation>
    </message>
    <message>
        <source>Filter sentences by text</source>
        <translation>按文字筛选句子</translation>
    </message>
    <message>
        <source>Any sense</source>
        <translation>所有语义</translation>
    </message>
    <message>
        <source>Filter sentences by sense</source>
        <translation>按语义筛选句子</translation>
    </message>
    <message>
        <source>Filter sentences by label</source>
        <translation>按标注筛选句子</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>未标注</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Any sense</source>
        <translation>所有语义</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>所有语言</translation>
    </message>
    <message>
        <source>Single or pair</source>
        <translation>单用或配对</translation>
    </message>
    <message>
        <source>single</source>
        <translation>单用</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Any direction</source>
        <translation>所有连接方向</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>所有状态</translation>
    </message>
    <message>
        <source>Any of my columns</source>
        <translation>任一自定义列</translation>
    </message>
    <message>
        <source>contains…</source>
        <translation>包含…</translation>
    </message>
    <message>
        <source>Text in my columns</source>
        <translation>自定义列中的文字</translation>
    </message>
    <message>
        <source>◆ Overridden</source>
        <translation>◆ 已裁定</translation>
    </message>
    <message>
        <source>! Evidence disagrees</source>
        <translation>! 与证据相抵触</translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message>
        <source>alone</source>
        <translation>单用</translation>
    </message>
</context>
<context>
    <name>GroupsDialog</name>
    <message>
        <source>Sense groups and subsets</source>
        <translation>语义分组与子集</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>用例数</translation>
    </message>
    <message>
        <source>Treat as</source>
        <translation>视为</translation>
    </message>
    <message>
        <source>Senses in the same group are trained and tested as one class.</source>
        <translation>同一组的语义在训练和测试时视为同一类。</translation>
    </message>
    <message>
        <source>a class of its own</source>
        <translation>自成一类</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不纳入</translation>
    </message>
    <message>
        <source>group {letter}</source>
        <translation>{letter} 组</translation>
    </message>
    <message>
        <source>Keep at least two classes.</source>
        <translation>请至少保留两类。</translation>
    </message>
</context>
<context>
    <name>Guesses</name>
    <message>
        <source>E&amp;ncoding:</source>
        <translation>编码(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>自动判断</translation>
    </message>
</context>
<context>
    <name>HeatCanvas</name>
    <message>
        <source>main sense, faint if mixed or thin</source>
        <translation>主要语义，混杂或证据薄弱时颜色较淡</translation>
    </message>
    <message>
        <source>instances found</source>
        <translation>找到的用例数</translation>
    </message>
    <message>
        <source>first part ↓  second part →   {key};  · entry never found</source>
        <translation>前项 ↓  后项 →   {key}；  · 语料中未见的词条</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>First parts against second parts</source>
        <translation>前项与后项对照</translation>
    </message>
    <message>
        <source>never found</source>
        <translation>语料中未见</translation>
    </message>
</context>
<context>
    <name>HierarchyDialog</name>
    <message>
        <source>Senses</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>词条</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>合并(&amp;M)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>移除(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Define the sense {sense}</source>
        <translation>定义语义“{sense}”</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Search by edit, author or date</source>
        <translation>按编辑内容、作者或日期搜索</translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation>搜索历史记录</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑记录</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>What</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>What the edit changed</source>
        <translation>这次编辑更改的内容</translation>
    </message>
    <message>
        <source>&amp;Only {connective}</source>
        <translation>只看 {connective}(&amp;O)</translation>
    </message>
    <message>
        <source>{edit} (undone)</source>
        <translation>{edit}（已撤销）</translation>
    </message>
    <message>
        <source>&amp;Revert the selected rows…</source>
        <translation>回退选中的行(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Revert this edit…</source>
        <translation>回退这次编辑(&amp;R)…</translation>
    </message>
    <message>
        <source>Reverting keeps later edits. To revert a part of an edit, select its rows in the lower table.</source>
        <translation>回退不影响之后的编辑。若只要回退一部分，请在下表选中那几行。</translation>
    </message>
    <message>
        <source>No edit matches. Clear the search to see them all.</source>
        <translation>没有匹配的编辑。清除搜索即可查看全部。</translation>
    </message>
    <message>
        <source>Revert: {edit}</source>
        <translation>回退：{edit}</translation>
    </message>
    <message>
        <source>Revert in part: {edit}</source>
        <translation>部分回退：{edit}</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>回退</translation>
    </message>
</context>
<context>
    <name>HuangFeatures</name>
    <message>
        <source>Huang et al.&apos;s features</source>
        <translation>Huang 等人的特征</translation>
    </message>
    <message>
        <source>Grid search on all instances (slow)</source>
        <translation>以所有用例做网格搜索（较慢）</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>Using {files}.</source>
        <translation>正在使用 {files}。</translation>
    </message>
    <message>
        <source>Add a thesaurus in Cilin&apos;s format…</source>
        <translation>添加《同义词词林》格式的词表…</translation>
    </message>
    <message>
        <source>Add a list of positive words…</source>
        <translation>添加正面词词表…</translation>
    </message>
    <message>
        <source>Add a list of negative words…</source>
        <translation>添加负面词词表…</translation>
    </message>
    <message>
        <source>Remove {file}</source>
        <translation>移除 {file}</translation>
    </message>
    <message>
        <source>Add a word list</source>
        <translation>添加词表</translation>
    </message>
    <message>
        <source>Text (*.txt);;All (*)</source>
        <translation>文本文件 (*.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>正在读取 {file}</translation>
    </message>
</context>
<context>
    <name>ImportQueue</name>
    <message>
        <source>Paste rows</source>
        <translation>粘贴行</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>导入 {file}</translation>
    </message>
    <message>
        <source>There is nothing new: the project already has all of these rows.</source>
        <translation>没有新内容：这些行在项目中都已存在。</translation>
    </message>
    <message>
        <source>{action}. Entries added, changed or removed: {count}</source>
        <translation>{action}。添加、更改或移除的词条：{count} 个</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>{job} (and {count} more)</source>
        <translation>{job}（另有 {count} 项）</translation>
    </message>
</context>
<context>
    <name>KeywordModel</name>
    <message>
        <source>Left context</source>
        <translation>左侧语境</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>词形</translation>
    </message>
    <message>
        <source>Right context</source>
        <translation>右侧语境</translation>
    </message>
</context>
<context>
    <name>KeywordTable</name>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
</context>
<context>
    <name>LabelMenu</name>
    <message>
        <source>Label {connective} as {answer}</source>
        <translation>将 {connective} 标注为{answer}</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Add a second sense</source>
        <translation>添加第二个语义</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Not a connective</source>
        <translation>非关联词</translation>
    </message>
    <message>
        <source>Remove my label</source>
        <translation>移除我的标注</translation>
    </message>
    <message>
        <source>Remove the label of {connective}</source>
        <translation>移除 {connective} 的标注</translation>
    </message>
</context>
<context>
    <name>Lettering</name>
    <message>
        <source>▲ assigned</source>
        <translation>▲ 指定语义</translation>
    </message>
    <message>
        <source>◆ override</source>
        <translation>◆ 裁定</translation>
    </message>
    <message>
        <source>(n) labels</source>
        <translation>(n) 标注数</translation>
    </message>
    <message>
        <source>lines: 90% intervals</source>
        <translation>细线：90% 区间</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Level {level} ({count} senses)</source>
        <translation>第 {level} 层（{count} 个语义）</translation>
    </message>
</context>
<context>
    <name>LexiconView</name>
    <message>
        <source>Search by form, pinyin or gloss</source>
        <translation>按词形、拼音或释义搜索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Add an Entry…</source>
        <translation>添加词条…</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Filters ({count})</source>
        <translation>筛选（{count}）</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Entries ({total:,})</source>
        <translation>词条（{total:,}）</translation>
    </message>
    <message>
        <source>Entries ({shown:,} of {total:,})</source>
        <translation>词条（{shown:,} / {total:,}）</translation>
    </message>
    <message>
        <source>No entry matches. Change the search or the filters, or add the entry.</source>
        <translation>没有匹配的词条。请更改搜索或筛选条件，或添加这个词条。</translation>
    </message>
    <message>
        <source>The lexicon is empty. Drop a workbook here, import one (Ctrl+I), or add an entry.</source>
        <translation>词库是空的。请将工作簿拖放到这里、导入工作簿 (Ctrl+I)，或添加词条。</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>dclex manual</source>
        <translation>dclex 使用手册（英文）</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Enter goes to the next match on the page.</source>
        <translation>按 Enter 跳到本页下一个匹配项。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面列表</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>No page has these words. Try fewer or other ones.</source>
        <translation>没有页面含有这些词。请减少或改用其他词。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;ntry</source>
        <translation>词条(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;vidence</source>
        <translation>证据(&amp;V)</translation>
    </message>
    <message>
        <source>Vie&amp;w</source>
        <translation>视图(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About dclex</source>
        <translation>关于 dclex(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开的项目(&amp;R)</translation>
    </message>
    <message>
        <source>{name} copy</source>
        <translation>{name} 副本</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>保存副本(&amp;C)…</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>恢复备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Import Lexicons or Corpora…</source>
        <translation>导入词库或语料库(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export the Lexicon…</source>
        <translation>导出词库(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>历史记录(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Find an Entry</source>
        <translation>查找词条(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Sense Hierarchy…</source>
        <translation>语义体系(&amp;S)…</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>您的姓名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Re-estimate…</source>
        <translation>重新估计(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Corpora…</source>
        <translation>语料库(&amp;C)…</translation>
    </message>
    <message>
        <source>Get &amp;Public Data…</source>
        <translation>获取公开数据(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Annotators…</source>
        <translation>多人标注(&amp;A)…</translation>
    </message>
    <message>
        <source>Add the Re&amp;ference Run</source>
        <translation>加入参考估计(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete This Run…</source>
        <translation>删除这次估计(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation>默认文字大小(&amp;N)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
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
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>The language will change when dclex next starts.</source>
        <translation>语言会在下次启动 dclex 时更改。</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo {edit}</source>
        <translation>撤销(&amp;U) {edit}</translation>
    </message>
    <message>
        <source>&amp;Redo {edit}</source>
        <translation>重做(&amp;R) {edit}</translation>
    </message>
    <message>
        <source>Saved a copy as {path}</source>
        <translation>已将副本保存为 {path}</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>正在保存副本</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Credit my edits and labels to:</source>
        <translation>我的编辑和标注署名为：</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Merge {sense}</source>
        <translation>合并“{sense}”</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>(choose a sense)</source>
        <translation>（请选择语义）</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>并入(&amp;I)：</translation>
    </message>
    <message>
        <source>Its labels and its share of each run will count for that sense.</source>
        <translation>它的标注和它在每次估计中的比例，都会计入该语义。</translation>
    </message>
    <message>
        <source>Merge the sense {old} into {new}</source>
        <translation>将语义“{old}”并入“{new}”</translation>
    </message>
    <message>
        <source>Merge changes</source>
        <translation>合并更改</translation>
    </message>
    <message>
        <source>{added} added, {changed} changed, {removed} removed, {conflict} in conflict, {same} unchanged.</source>
        <translation>添加 {added} 项，更改 {changed} 项，移除 {removed} 项，冲突 {conflict} 项，未变 {same} 项。</translation>
    </message>
    <message>
        <source>A conflict would replace an override or an edit of yours, so it is not ticked.</source>
        <translation>冲突项会覆盖您的裁定或编辑，因此没有勾选。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Rows that could not be read</source>
        <translation>无法读取的行</translation>
    </message>
    <message>
        <source>Apply Ticked</source>
        <translation>应用勾选项</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
</context>
<context>
    <name>MissingPairsPane</name>
    <message>
        <source>Pairs missing from the lexicon</source>
        <translation>词库未收的配对</translation>
    </message>
    <message>
        <source>No sense</source>
        <translation>无语义</translation>
    </message>
    <message>
        <source>Add (A)</source>
        <translation>添加 (A)</translation>
    </message>
    <message>
        <source>Add this pair to the lexicon, with the sense beside this button</source>
        <translation>将这个配对加入词库，并指定按钮旁的语义</translation>
    </message>
    <message>
        <source>Search the Corpora</source>
        <translation>搜索语料库</translation>
    </message>
    <message>
        <source>Searching for missing pairs</source>
        <translation>正在搜索未收的配对</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议语义</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>随机预期</translation>
    </message>
    <message>
        <source>Missing pairs are sought in your own text. Import a corpus first.</source>
        <translation>未收的配对要从您自己的文本中查找，请先导入语料库。</translation>
    </message>
    <message>
        <source>Reading the corpora…</source>
        <translation>正在读取语料库…</translation>
    </message>
    <message>
        <source>The search was stopped before its end.</source>
        <translation>搜索已中途停止。</translation>
    </message>
    <message>
        <source>No frequent pair is missing. A larger corpus may show some.</source>
        <translation>常见的配对都已收录。更大的语料库也许能找到一些。</translation>
    </message>
    <message>
        <source>{found:,} found, where chance would give {expected:.1f}; documents: {documents:,}</source>
        <translation>找到 {found:,} 个，随机预期为 {expected:.1f} 个；文档：{documents:,}</translation>
    </message>
    <message>
        <source>Add {connective}</source>
        <translation>添加 {connective}</translation>
    </message>
    <message>
        <source>Added {connective}. Re-estimate to learn its senses.</source>
        <translation>已添加 {connective}。重新估计即可得到它的语义分布。</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>One of Huang et al.&apos;s models, for comparison with the paper.</source>
        <translation>Huang 等人的模型之一，供与论文比较。</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速模型</translation>
    </message>
    <message>
        <source>The default. It is quick and needs no download.</source>
        <translation>默认模型，速度快，不需下载。</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>A pretrained network. It is slower, and needs a download.</source>
        <translation>预训练神经网络，速度较慢，且需要下载。</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Huang et al.&apos;s features and classifier, trained on labels. It is slow.</source>
        <translation>Huang 等人的特征与分类器，以标注训练，速度慢。</translation>
    </message>
    <message>
        <source>M0: the lexicon alone</source>
        <translation>M0：只用词库</translation>
    </message>
    <message>
        <source>M1: uniform start</source>
        <translation>M1：均匀初始值</translation>
    </message>
    <message>
        <source>M2: lexicon start</source>
        <translation>M2：词库初始值</translation>
    </message>
    <message>
        <source>M3: uniform start, with the loop</source>
        <translation>M3：均匀初始值，加上迭代</translation>
    </message>
    <message>
        <source>M4: lexicon start, with the loop</source>
        <translation>M4：词库初始值，加上迭代</translation>
    </message>
    <message>
        <source>The encoder is an optional extra and is not installed.</source>
        <translation>编码器是可选组件，尚未安装。</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Add a sense</source>
        <translation>添加语义</translation>
    </message>
    <message>
        <source>Rename or move {sense}</source>
        <translation>重命名或移动“{sense}”</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>(the top level)</source>
        <translation>（顶层）</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Under:</source>
        <translation>上层语义(&amp;U)：</translation>
    </message>
    <message>
        <source>Rename the sense {old} to {new}</source>
        <translation>将语义“{old}”重命名为“{new}”</translation>
    </message>
    <message>
        <source>Add the sense {new}</source>
        <translation>添加语义“{new}”</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>any position</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>first unit</source>
        <translation>前单元</translation>
    </message>
    <message>
        <source>second unit</source>
        <translation>后单元</translation>
    </message>
    <message>
        <source>both units</source>
        <translation>前后单元</translation>
    </message>
    <message>
        <source>sentence opening</source>
        <translation>句首</translation>
    </message>
    <message>
        <source>preposed</source>
        <translation>前置</translation>
    </message>
    <message>
        <source>postposed</source>
        <translation>后置</translation>
    </message>
    <message>
        <source>interposed</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>已审阅</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>有争议</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>启后</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>承前</translation>
    </message>
    <message>
        <source>either way</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>couple</source>
        <translation>成对</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>{found:,} found · {sampled:,} sampled · {labelled:,} labelled · documents: {documents:,}</source>
        <translation>找到 {found:,} · 抽样 {sampled:,} · 标注 {labelled:,} · 文档 {documents:,}</translation>
    </message>
</context>
<context>
    <name>NewProjectDialog</name>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>The starter lexicons (model-written) and the reference run</source>
        <translation>入门词库（模型撰写）与参考估计</translation>
    </message>
    <message>
        <source>My own workbook alone</source>
        <translation>只用我自己的工作簿</translation>
    </message>
    <message>
        <source>No entries</source>
        <translation>不含词条</translation>
    </message>
    <message>
        <source>PDTB-3, with Progression</source>
        <translation>PDTB-3，另加递进</translation>
    </message>
    <message>
        <source>Miltsakaki et al.: since, while, when</source>
        <translation>Miltsakaki 等人：since、while、when</translation>
    </message>
    <message>
        <source>&amp;Start from:</source>
        <translation>起始内容(&amp;S)：</translation>
    </message>
    <message>
        <source>S&amp;enses:</source>
        <translation>语义体系(&amp;E)：</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>词库</translation>
    </message>
    <message>
        <source>Creating {name}</source>
        <translation>正在创建 {name}</translation>
    </message>
</context>
<context>
    <name>OverrideDialog</name>
    <message>
        <source>Override {form}</source>
        <translation>裁定 {form}</translation>
    </message>
    <message>
        <source>&amp;Add a Sense</source>
        <translation>添加语义(&amp;A)</translation>
    </message>
    <message>
        <source>Use the &amp;Learned Shares</source>
        <translation>采用估计的比例(&amp;L)</translation>
    </message>
    <message>
        <source>Level of the learned shares</source>
        <translation>估计比例的层级</translation>
    </message>
    <message>
        <source>at level {level}</source>
        <translation>第 {level} 层</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>撤除裁定(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>适用于(&amp;F)：</translation>
    </message>
    <message>
        <source>Senses and weights:</source>
        <translation>语义与权重：</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>备注(&amp;N)：</translation>
    </message>
    <message>
        <source>Choose at least one sense, with a weight above zero.</source>
        <translation>请至少选择一个语义，且权重须大于零。</translation>
    </message>
    <message>
        <source>Revert the override of {form}</source>
        <translation>撤除 {form} 的裁定</translation>
    </message>
    <message>
        <source>No sense</source>
        <translation>无语义</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The weights are scaled to add up to 100.</source>
        <translation>权重会按比例调整，使总和为 100。</translation>
    </message>
</context>
<context>
    <name>PairsPage</name>
    <message>
        <source>What the colours show</source>
        <translation>颜色代表的内容</translation>
    </message>
    <message>
        <source>Instances found</source>
        <translation>找到的用例数</translation>
    </message>
    <message>
        <source>Main sense</source>
        <translation>主要语义</translation>
    </message>
    <message>
        <source>This language has no pairs in the lexicon. Add one such as either…or.</source>
        <translation>词库中没有这个语言的配对。请添加一个，例如 either…or。</translation>
    </message>
    <message>
        <source>No evidence yet: import a corpus and re-estimate.</source>
        <translation>还没有证据：请导入语料库并重新估计。</translation>
    </message>
</context>
<context>
    <name>PassageView</name>
    <message>
        <source>Unit 1 is underlined; unit 2 is shaded.</source>
        <translation>单元 1 加下划线，单元 2 加底纹。</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>语段</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Backing up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Downloading {name}</source>
        <translation>下载 {name}</translation>
    </message>
    <message>
        <source>Finding connectives</source>
        <translation>查找关联词</translation>
    </message>
    <message>
        <source>Finding partners</source>
        <translation>查找呼应词</translation>
    </message>
    <message>
        <source>Fold {number} of {count}: {model}</source>
        <translation>第 {number} 折，共 {count} 折：{model}</translation>
    </message>
    <message>
        <source>Labelling: round {number}</source>
        <translation>标注：第 {number} 轮</translation>
    </message>
    <message>
        <source>Loading the encoder</source>
        <translation>加载编码器</translation>
    </message>
    <message>
        <source>Looking for cached vectors</source>
        <translation>查找缓存的向量</translation>
    </message>
    <message>
        <source>Reading instances</source>
        <translation>读取用例</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>读取标注</translation>
    </message>
    <message>
        <source>Reading the run</source>
        <translation>读取估计</translation>
    </message>
    <message>
        <source>Reading the runs</source>
        <translation>读取历次估计</translation>
    </message>
    <message>
        <source>Reading the sample</source>
        <translation>读取样本</translation>
    </message>
    <message>
        <source>Reading the sentences</source>
        <translation>读取句子</translation>
    </message>
    <message>
        <source>Reading with the encoder</source>
        <translation>以编码器读取</translation>
    </message>
    <message>
        <source>Reading {name}</source>
        <translation>读取 {name}</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Searching for cost and gamma</source>
        <translation>搜索 cost 与 gamma 参数</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Storing the run</source>
        <translation>保存估计</translation>
    </message>
    <message>
        <source>Storing {name}</source>
        <translation>保存 {name}</translation>
    </message>
    <message>
        <source>Tagging words</source>
        <translation>标注词性</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training the SVM</source>
        <translation>训练 SVM</translation>
    </message>
    <message>
        <source>Weighing the evidence</source>
        <translation>权衡证据</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Writing {name}</source>
        <translation>写入 {name}</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>创建项目</translation>
    </message>
    <message>
        <source>Add the starter lexicon</source>
        <translation>加入入门词库</translation>
    </message>
    <message>
        <source>Add the senses of {name}</source>
        <translation>加入 {name} 的语义</translation>
    </message>
    <message>
        <source>Add the thesaurus word list {name}</source>
        <translation>添加同义词词表 {name}</translation>
    </message>
    <message>
        <source>Add the positive word list {name}</source>
        <translation>添加正面词词表 {name}</translation>
    </message>
    <message>
        <source>Add the negative word list {name}</source>
        <translation>添加负面词词表 {name}</translation>
    </message>
    <message>
        <source>Remove the thesaurus word list</source>
        <translation>移除同义词词表</translation>
    </message>
    <message>
        <source>Remove the positive word list</source>
        <translation>移除正面词词表</translation>
    </message>
    <message>
        <source>Remove the negative word list</source>
        <translation>移除负面词词表</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>导入 {name}</translation>
    </message>
    <message>
        <source>Take back answers by {names}</source>
        <translation>收回 {names} 的答案</translation>
    </message>
    <message>
        <source>Undo: {edit}</source>
        <translation>撤销：{edit}</translation>
    </message>
    <message>
        <source>Redo: {edit}</source>
        <translation>重做：{edit}</translation>
    </message>
    <message>
        <source>A sense needs a name.</source>
        <translation>请为语义命名。</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Connectives in the comparison</source>
        <translation>比较中的关联词</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Most Ambiguous</source>
        <translation>歧义最高</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相近词</translation>
    </message>
    <message>
        <source>Find a connective</source>
        <translation>查找关联词</translation>
    </message>
    <message>
        <source>Either script, pinyin or gloss</source>
        <translation>繁体、简体、拼音或释义</translation>
    </message>
    <message>
        <source>Connectives to choose from</source>
        <translation>可选的关联词</translation>
    </message>
    <message>
        <source>A comparison holds up to eight connectives. Remove one first.</source>
        <translation>一次最多比较八个关联词，请先移除一个。</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>次要</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>估计分布</translation>
    </message>
    <message>
        <source>Nothing matches. Try a shorter search.</source>
        <translation>没有匹配项，请缩短搜索文字。</translation>
    </message>
    <message>
        <source>Synonym candidates for {connective}, by the cosine of their finer senses.</source>
        <translation>{connective} 的候选近义词，按下层语义分布的余弦相似度排序。</translation>
    </message>
    <message>
        <source>{connective} has no evidence to find neighbours by. Select another above.</source>
        <translation>{connective} 没有证据，无法查找相近词。请在上方另选一个。</translation>
    </message>
    <message>
        <source>Choose a connective to see its neighbours.</source>
        <translation>选择关联词，即可查看相近词。</translation>
    </message>
    <message>
        <source>Click one to add or remove it.</source>
        <translation>点击即可加入或移除。</translation>
    </message>
    <message>
        <source>The lexicon is empty. Add or import entries first.</source>
        <translation>词库是空的，请先添加或导入词条。</translation>
    </message>
</context>
<context>
    <name>PinsDialog</name>
    <message>
        <source>Unpin an example of {connective}</source>
        <translation>取消收藏 {connective} 的例句</translation>
    </message>
    <message>
        <source>Pin an example of {connective}</source>
        <translation>收藏 {connective} 的例句</translation>
    </message>
    <message>
        <source>Pinned examples of {connective}</source>
        <translation>{connective} 的收藏例句</translation>
    </message>
    <message>
        <source>Pinned examples</source>
        <translation>收藏例句</translation>
    </message>
    <message>
        <source>Nothing is pinned yet. Select a sentence and press P.</source>
        <translation>还没有收藏任何例句。请选中句子后按 P。</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>取消收藏(&amp;U)</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>What</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Will be</source>
        <translation>将改为</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>不会有任何更改。</translation>
    </message>
    <message>
        <source>Changes: {count:,}. One Undo takes them all back.</source>
        <translation>共 {count:,} 项更改，撤销一次即可全部取消。</translation>
    </message>
    <message>
        <source>⚠ Clashes with later work, which stays as it is: {count:,}.</source>
        <translation>⚠ 有 {count:,} 项与之后的编辑冲突，将保持不变。</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>导入 {file}</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>词条</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sense Names</source>
        <translation>语义名称(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>结果(&amp;R)</translation>
    </message>
    <message>
        <source>Rows that could not be read</source>
        <translation>无法读取的行</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>This Is a Corpus</source>
        <translation>这是语料库</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Entries: {entries}. Without a sense: {unassigned}. Cells that could not be read: {problems}.</source>
        <translation>词条：{entries} 个。没有语义：{unassigned} 个。无法读取的单元格：{problems} 个。</translation>
    </message>
    <message>
        <source>No connectives were found. Choose the column that holds them.</source>
        <translation>找不到关联词。请选择关联词所在的列。</translation>
    </message>
</context>
<context>
    <name>Projects</name>
    <message>
        <source>dclex projects (*.dclex)</source>
        <translation>dclex 项目 (*.dclex)</translation>
    </message>
</context>
<context>
    <name>ProposalsModel</name>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>导出时</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>项目中</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件中</translation>
    </message>
    <message>
        <source>added</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>no sense</source>
        <translation>无语义</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
</context>
<context>
    <name>PublicDataDialog</name>
    <message>
        <source>Get Public Data</source>
        <translation>获取公开数据</translation>
    </message>
    <message>
        <source>These are downloaded from GitHub, and each file is checked against its known hash. Credit the authors in whatever you publish from them.</source>
        <translation>这些数据从 GitHub 下载，每个文件都会以已知的哈希值验证。发表相关成果时，请注明原作者。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>ted16: 16 Chinese TED talks with labelled discourse relations</source>
        <translation>ted16：16 场中文 TED 演讲，附篇章关系标注</translation>
    </message>
    <message>
        <source>NTUSD: positive and negative Chinese words, for the paper&apos;s models</source>
        <translation>NTUSD：中文正面词与负面词，供论文的模型使用</translation>
    </message>
    <message>
        <source>By {authors}. Licence: {licence}. {source}</source>
        <translation>作者：{authors}。许可证：{licence}。{source}</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The public data is in the project. Re-estimate to see it in the charts.</source>
        <translation>公开数据已加入项目。重新估计后就会显示在图表中。</translation>
    </message>
    <message>
        <source>Getting public data</source>
        <translation>正在获取公开数据</translation>
    </message>
</context>
<context>
    <name>RemoveDialog</name>
    <message>
        <source>Remove the sense {sense}</source>
        <translation>移除语义“{sense}”</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>RepairDialog</name>
    <message>
        <source>Mark a missed connective</source>
        <translation>补标遗漏的关联词</translation>
    </message>
    <message>
        <source>Repair the instance</source>
        <translation>修正用例</translation>
    </message>
    <message>
        <source>The lexicon lacks this connective: add it as a draft</source>
        <translation>词库未收这个关联词：添加为草稿</translation>
    </message>
    <message>
        <source>Mark as the &amp;connective</source>
        <translation>标为关联词(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add as a part or partner</source>
        <translation>加为成分或呼应词(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove the part</source>
        <translation>移除这个成分(&amp;R)</translation>
    </message>
    <message>
        <source>Mark as unit &amp;1</source>
        <translation>标为单元 &amp;1</translation>
    </message>
    <message>
        <source>Mark as unit &amp;2</source>
        <translation>标为单元 &amp;2</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>Unit 1</source>
        <translation>单元 1</translation>
    </message>
    <message>
        <source>Unit 2</source>
        <translation>单元 2</translation>
    </message>
    <message>
        <source>&amp;Position</source>
        <translation>位置(&amp;P)</translation>
    </message>
    <message>
        <source>Select some text, then say what it is.</source>
        <translation>请先选中文字，再指明它是什么。</translation>
    </message>
    <message>
        <source>Repair an instance of {connective}</source>
        <translation>修正 {connective} 的用例</translation>
    </message>
    <message>
        <source>Mark a missed {connective}</source>
        <translation>补标遗漏的 {connective}</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>All experiments</source>
        <translation>所有实验</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>By sense</source>
        <translation>按语义</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>By connective</source>
        <translation>按关联词</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Features and senses</source>
        <translation>特征与语义</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>ReviewView</name>
    <message>
        <source>By position</source>
        <translation>按位置</translation>
    </message>
    <message>
        <source>Go &amp;through the skipped ones</source>
        <translation>重看跳过的句子(&amp;T)</translation>
    </message>
    <message>
        <source>Review needs sentences from a corpus. Add one, then re-estimate.</source>
        <translation>审阅需要语料库中的句子。请添加语料库，再重新估计。</translation>
    </message>
    <message>
        <source>Corpora…</source>
        <translation>语料库…</translation>
    </message>
    <message>
        <source>Re-estimate…</source>
        <translation>重新估计…</translation>
    </message>
    <message>
        <source>Choosing the sentences whose labels would help most…</source>
        <translation>正在挑选最值得标注的句子…</translation>
    </message>
    <message>
        <source>Nothing is left to label here. Choose another connective, or add a corpus.</source>
        <translation>这里已没有可标注的句子。请选择其他关联词，或添加语料库。</translation>
    </message>
    <message>
        <source>{labelled} labelled, {skipped} skipped</source>
        <translation>已标注 {labelled} 句，跳过 {skipped} 句</translation>
    </message>
    <message>
        <source>Now the second sense.</source>
        <translation>请选择第二个语义。</translation>
    </message>
    <message>
        <source>Choose the first of two senses.</source>
        <translation>请选择两个语义中的第一个。</translation>
    </message>
    <message>
        <source>You said: {answer}. Another key changes it.</source>
        <translation>您的标注：{answer}。按其他键即可更改。</translation>
    </message>
    <message>
        <source>Press a sense&apos;s key, or click it.</source>
        <translation>请按语义对应的按键，或直接点击。</translation>
    </message>
</context>
<context>
    <name>RoundsPage</name>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Label changes by round</source>
        <translation>各轮的标注变动</translation>
    </message>
    <message>
        <source>In {model}, Algorithm 1 relabels until under 1% of labels change.</source>
        <translation>在 {model} 中，算法 1 会反复重新标注，直到变动的标注少于 1%。</translation>
    </message>
    <message>
        <source>Only m3 and m4 work in rounds. Run one of them to see its labels settle.</source>
        <translation>只有 m3 和 m4 会分轮迭代。运行其中之一，即可查看标注如何收敛。</translation>
    </message>
</context>
<context>
    <name>RoundsPlot</name>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Labels changed (%)</source>
        <translation>标注变动 (%)</translation>
    </message>
    <message>
        <source>fold {number}</source>
        <translation>第 {number} 折</translation>
    </message>
</context>
<context>
    <name>RowActions</name>
    <message>
        <source>Repair…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>Mark a missed connective…</source>
        <translation>补标遗漏的关联词…</translation>
    </message>
    <message>
        <source>Pin to its entry</source>
        <translation>收藏到词条</translation>
    </message>
    <message>
        <source>Pinned examples…</source>
        <translation>收藏例句…</translation>
    </message>
    <message>
        <source>Copy the sentence</source>
        <translation>复制句子</translation>
    </message>
</context>
<context>
    <name>RunChooser</name>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>None yet: import a corpus and re-estimate</source>
        <translation>尚无证据：请导入语料库并重新估计</translation>
    </message>
    <message>
        <source>Re-estimate…</source>
        <translation>重新估计…</translation>
    </message>
    <message>
        <source>Evidence:</source>
        <translation>证据：</translation>
    </message>
    <message>
        <source>Deleting the run</source>
        <translation>正在删除估计</translation>
    </message>
    <message>
        <source>Delete the run {run}? Entries, overrides and labels stay. This cannot be undone.</source>
        <translation>要删除估计“{run}”吗？词条、裁定和标注都会保留。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Adding the reference run</source>
        <translation>正在加入参考估计</translation>
    </message>
</context>
<context>
    <name>SavedMenu</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save This Comparison…</source>
        <translation>保存这组比较…</translation>
    </message>
    <message>
        <source>Save Comparison</source>
        <translation>保存比较</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Save the comparison {name}</source>
        <translation>保存比较“{name}”</translation>
    </message>
    <message>
        <source>Delete the comparison {name}</source>
        <translation>删除比较“{name}”</translation>
    </message>
</context>
<context>
    <name>ScopeBar</name>
    <message>
        <source>&amp;Hide suggestions</source>
        <translation>隐藏建议(&amp;H)</translation>
    </message>
    <message>
        <source>Label blind: hide the model&apos;s suggestions and the chart</source>
        <translation>盲标：隐藏模型的建议与图表</translation>
    </message>
    <message>
        <source>&amp;Connective</source>
        <translation>关联词(&amp;C)</translation>
    </message>
    <message>
        <source>Sense &amp;level</source>
        <translation>语义层级(&amp;L)</translation>
    </message>
    <message>
        <source>Whole lexicon</source>
        <translation>整个词库</translation>
    </message>
    <message>
        <source>{level} ({count} senses)</source>
        <translation>{level}（{count} 个语义）</translation>
    </message>
    <message>
        <source>This run found no “{form}”.</source>
        <translation>这次估计没有找到“{form}”。</translation>
    </message>
</context>
<context>
    <name>SendingPage</name>
    <message>
        <source>Names, with commas between them</source>
        <translation>姓名，以逗号分隔</translation>
    </message>
    <message>
        <source>All; or name some, with commas between them</source>
        <translation>全部；或列出几个，以逗号分隔</translation>
    </message>
    <message>
        <source>All sentences</source>
        <translation>所有句子</translation>
    </message>
    <message>
        <source>Sentences that nobody has labelled</source>
        <translation>还没有人标注的句子</translation>
    </message>
    <message>
        <source>Sentences that somebody has labelled</source>
        <translation>已有人标注的句子</translation>
    </message>
    <message>
        <source>&amp;Write sheets…</source>
        <translation>生成标注表(&amp;W)…</translation>
    </message>
    <message>
        <source>Each annotator gets the same random sample as an Excel workbook, with the connective marked, drop-down lists and the senses&apos; definitions. It shows nothing of what the lexicon or the model thinks.</source>
        <translation>每位标注者会拿到相同的随机样本。标注表是 Excel 工作簿，已标出关联词，并附下拉列表和语义定义，不会透露词库或模型的判断。</translation>
    </message>
    <message>
        <source>Run:</source>
        <translation>估计：</translation>
    </message>
    <message>
        <source>&amp;Annotators:</source>
        <translation>标注者(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Connectives:</source>
        <translation>关联词(&amp;C)：</translation>
    </message>
    <message>
        <source>Se&amp;ntences:</source>
        <translation>句数(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Drawn from:</source>
        <translation>抽样范围(&amp;D)：</translation>
    </message>
    <message>
        <source>Senses &amp;offered:</source>
        <translation>可选的语义(&amp;O)：</translation>
    </message>
    <message>
        <source>None with sentences. Import a corpus and re-estimate first.</source>
        <translation>没有保留句子的估计。请先导入语料库并重新估计。</translation>
    </message>
    <message>
        <source>of each</source>
        <translation>句（每个关联词）</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>句（总计）</translation>
    </message>
    <message>
        <source>Folder for the sheets</source>
        <translation>存放标注表的文件夹</translation>
    </message>
    <message>
        <source>Writing annotation sheets</source>
        <translation>正在生成标注表</translation>
    </message>
    <message>
        <source>Sentences on each sheet: {count}. When the sheets are filled in, choose Take back sheets.</source>
        <translation>每份标注表有 {count} 句。填写完毕后，请点击“收回标注表”。</translation>
    </message>
</context>
<context>
    <name>SenseChart</name>
    <message>
        <source>Chart of senses</source>
        <translation>语义分布图</translation>
    </message>
    <message>
        <source>Click for its finer senses.</source>
        <translation>点击即可查看下层语义。</translation>
    </message>
    <message>
        <source>Save Figure…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Finer Senses of {sense}</source>
        <translation>“{sense}”的下层语义</translation>
    </message>
    <message>
        <source>Coarser Senses</source>
        <translation>上层语义</translation>
    </message>
</context>
<context>
    <name>SenseChooser</name>
    <message>
        <source>Sense</source>
        <translation>语义</translation>
    </message>
</context>
<context>
    <name>SenseForm</name>
    <message>
        <source>Separate them with semicolons</source>
        <translation>以分号分隔</translation>
    </message>
    <message>
        <source>Imports accept these names. Former names keep older labels and runs valid.</source>
        <translation>导入时也接受这些名称。保留旧名称，先前的标注和估计才会继续有效。</translation>
    </message>
    <message>
        <source>C&amp;hinese name:</source>
        <translation>中文名称(&amp;H)：</translation>
    </message>
    <message>
        <source>A&amp;bbreviation:</source>
        <translation>缩写(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Other names:</source>
        <translation>其他名称(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Definition:</source>
        <translation>定义(&amp;D)：</translation>
    </message>
    <message>
        <source>Substitution &amp;test:</source>
        <translation>替换测试(&amp;T)：</translation>
    </message>
    <message>
        <source>E&amp;xample:</source>
        <translation>例句(&amp;X)：</translation>
    </message>
</context>
<context>
    <name>SenseGuide</name>
    <message>
        <source>Definitions of the senses</source>
        <translation>语义的定义</translation>
    </message>
</context>
<context>
    <name>SenseList</name>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Substitution test</source>
        <translation>替换测试</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>语义</translation>
    </message>
</context>
<context>
    <name>SensePage</name>
    <message>
        <source>Sense names</source>
        <translation>语义名称</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件中</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>解读为</translation>
    </message>
    <message>
        <source>no sense</source>
        <translation>无语义</translation>
    </message>
    <message>
        <source>a new sense of that name</source>
        <translation>同名的新语义</translation>
    </message>
    <message>
        <source>Read the selected name &amp;as:</source>
        <translation>将选中的名称解读为(&amp;A)：</translation>
    </message>
    <message>
        <source>{sense} (new)</source>
        <translation>{sense}（新）</translation>
    </message>
    <message>
        <source>By sense</source>
        <translation>按语义</translation>
    </message>
    <message>
        <source>Huang et al.&apos;s Table 3. The average weighs each sense by its instances.</source>
        <translation>对应 Huang 等人的表 3。平均值按各语义的用例数加权。</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
</context>
<context>
    <name>Senses</name>
    <message>
        <source>The connective places one situation in time by means of the other, with no hint of cause.</source>
        <translation>关联词以一个事件为另一个事件定出时间，不含因果意味。</translation>
    </message>
    <message>
        <source>You can put in &quot;at the time that&quot; or &quot;from the time that&quot; (當…的時候, 自從), but not &quot;because&quot; (因為).</source>
        <translation>可插入“当…的时候”或“自从”(at / from the time that)，但不能插入“因为”(because)。</translation>
    </message>
    <message>
        <source>One situation explains the other, and the connective says nothing about time.</source>
        <translation>一个事件解释另一个事件，关联词不涉及时间。</translation>
    </message>
    <message>
        <source>You can put in &quot;because&quot; (因為), but no connective of time.</source>
        <translation>可插入“因为”(because)，但不能插入表时间的关联词。</translation>
    </message>
    <message>
        <source>One situation both dates the other and brings it about.</source>
        <translation>一个事件既为另一个事件定出时间，又是它的起因。</translation>
    </message>
    <message>
        <source>Both &quot;after&quot; (之後) and &quot;because&quot; (因為) fit.</source>
        <translation>“之后”(after) 和“因为”(because) 都适用。</translation>
    </message>
    <message>
        <source>Arg1 holds in those cases in which Arg2 does.</source>
        <translation>在 Arg2 成立的情况下，Arg1 就成立。</translation>
    </message>
    <message>
        <source>You can put in &quot;if&quot; (如果), but not &quot;because&quot; (因為).</source>
        <translation>可插入“如果”(if)，但不能插入“因为”(because)。</translation>
    </message>
    <message>
        <source>Arg1 goes against what Arg2 would lead you to expect.</source>
        <translation>Arg1 违反 Arg2 所引发的预期。</translation>
    </message>
    <message>
        <source>You can put in &quot;although&quot; (雖然).</source>
        <translation>可插入“虽然”(although)。</translation>
    </message>
    <message>
        <source>Two things are measured on the same point, without being opposites.</source>
        <translation>就同一方面比较两者，但两者并不对立。</translation>
    </message>
    <message>
        <source>You can put in &quot;and, for comparison,&quot; (相比之下), but not &quot;on the contrary&quot; (相反地).</source>
        <translation>可插入“相比之下”(for comparison)，但不能插入“相反地”(on the contrary)。</translation>
    </message>
    <message>
        <source>Two comparable things are given opposite values, and neither is a surprise.</source>
        <translation>两个可比的对象情况相反，且都不出人意料。</translation>
    </message>
    <message>
        <source>You can put in &quot;whereas&quot; (而), but not &quot;although&quot; (雖然).</source>
        <translation>可插入“而”(whereas)，但不能插入“虽然”(although)。</translation>
    </message>
    <message>
        <source>The two situations are related by when they happen.</source>
        <translation>两个事件因发生的时间而相关。</translation>
    </message>
    <message>
        <source>You can put in &quot;while&quot; or &quot;after&quot; (當…的時候, 之後), and time is all that it adds.</source>
        <translation>可插入“当…的时候”或“之后”(while, after)，且只增添时间义。</translation>
    </message>
    <message>
        <source>The two situations overlap in time.</source>
        <translation>两个事件在时间上重叠。</translation>
    </message>
    <message>
        <source>You can put in &quot;at the same time as&quot; (當…的時候).</source>
        <translation>可插入“当…的时候”(at the same time as)。</translation>
    </message>
    <message>
        <source>One situation happens earlier than the other.</source>
        <translation>一个事件先于另一个事件发生。</translation>
    </message>
    <message>
        <source>You can put in &quot;then&quot; or &quot;after&quot; (然後, 之後).</source>
        <translation>可插入“然后”或“之后”(then, after)。</translation>
    </message>
    <message>
        <source>The situation in Arg1 happens earlier than the one in Arg2.</source>
        <translation>Arg1 的事件先于 Arg2 的事件发生。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;before&quot; or &quot;then&quot; (然後).</source>
        <translation>可用“然后”(before, then) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The situation in Arg1 happens later than the one in Arg2.</source>
        <translation>Arg1 的事件晚于 Arg2 的事件发生。</translation>
    </message>
    <message>
        <source>You can mark Arg2 with &quot;after&quot; (之後).</source>
        <translation>可用“之后”(after) 标示 Arg2。</translation>
    </message>
    <message>
        <source>One situation is a cause, a condition or a goal of the other.</source>
        <translation>一个事件是另一个事件的原因、条件或目的。</translation>
    </message>
    <message>
        <source>You can put in &quot;because&quot;, &quot;if&quot; or &quot;so that&quot; (因為, 如果, 為了).</source>
        <translation>可插入“因为”“如果”或“为了”(because, if, so that)。</translation>
    </message>
    <message>
        <source>Both situations are presented as holding, and one brings about or explains the other.</source>
        <translation>两个事件都作为事实陈述，其中一个导致或解释另一个。</translation>
    </message>
    <message>
        <source>You can put in &quot;because&quot; or &quot;so&quot; (因為, 所以).</source>
        <translation>可插入“因为”或“所以”(because, so)。</translation>
    </message>
    <message>
        <source>Arg2 gives the cause or explanation of Arg1.</source>
        <translation>Arg2 说明 Arg1 的原因或理由。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;because&quot; (因為).</source>
        <translation>可用“因为”(because) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 gives what follows from Arg1.</source>
        <translation>Arg2 说明 Arg1 的结果。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;as a result&quot; (因此).</source>
        <translation>可用“因此”(as a result) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg1 keeps the situation in Arg2 from happening.</source>
        <translation>Arg1 使 Arg2 的事件无法发生。</translation>
    </message>
    <message>
        <source>You can reword Arg2 with &quot;so … not&quot; (以致無法).</source>
        <translation>可用“以致无法”(so … not) 改写 Arg2。</translation>
    </message>
    <message>
        <source>One situation is only supposed, and the other holds if it does.</source>
        <translation>一个事件只是假设；它若成立，另一个事件就成立。</translation>
    </message>
    <message>
        <source>Arg1 is the condition and Arg2 is what would follow.</source>
        <translation>Arg1 是条件，Arg2 是随之而来的结果。</translation>
    </message>
    <message>
        <source>You can reword Arg1 with &quot;if&quot; (只要).</source>
        <translation>可用“只要”(if) 改写 Arg1。</translation>
    </message>
    <message>
        <source>Arg2 is the condition and Arg1 is what would follow.</source>
        <translation>Arg2 是条件，Arg1 是随之而来的结果。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;if&quot; (如果).</source>
        <translation>可用“如果”(if) 引出 Arg2。</translation>
    </message>
    <message>
        <source>One situation holds if the other fails to.</source>
        <translation>一个事件若不成立，另一个事件就成立。</translation>
    </message>
    <message>
        <source>You can put in &quot;unless&quot; or &quot;otherwise&quot; (除非, 否則).</source>
        <translation>可插入“除非”或“否则”(unless, otherwise)。</translation>
    </message>
    <message>
        <source>Arg2 is what follows if Arg1 does not hold.</source>
        <translation>Arg2 是 Arg1 不成立时的结果。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;otherwise&quot; (否則).</source>
        <translation>可用“否则”(otherwise) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg1 is what follows if Arg2 does not hold.</source>
        <translation>Arg1 是 Arg2 不成立时的结果。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;unless&quot; (除非).</source>
        <translation>可用“除非”(unless) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Someone brings about one situation with the aim of achieving the other.</source>
        <translation>某人促成一个事件，是为了实现另一个事件。</translation>
    </message>
    <message>
        <source>You can put in &quot;in order to&quot; (為了).</source>
        <translation>可插入“为了”(in order to)。</translation>
    </message>
    <message>
        <source>Arg1 is the aim and Arg2 is what is done to reach it.</source>
        <translation>Arg1 是目的，Arg2 是为此采取的行动。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;to that end&quot; (為此).</source>
        <translation>可用“为此”(to that end) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 is the aim and Arg1 is what is done to reach it.</source>
        <translation>Arg2 是目的，Arg1 是为此采取的行动。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;so that&quot; (以便).</source>
        <translation>可用“以便”(so that) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The two situations are set side by side to bring out a difference, a surprise or a likeness.</source>
        <translation>将两个事件并举，以凸显差异、意外或相似之处。</translation>
    </message>
    <message>
        <source>You can put in &quot;but&quot; or &quot;similarly&quot; (但是, 同樣地).</source>
        <translation>可插入“但是”或“同样地”(but, similarly)。</translation>
    </message>
    <message>
        <source>One situation leads you to expect something that the other denies.</source>
        <translation>一个事件引发某种预期，另一个事件否定了这个预期。</translation>
    </message>
    <message>
        <source>You can put in &quot;although&quot; or &quot;nevertheless&quot; (雖然, 儘管如此).</source>
        <translation>可插入“虽然”或“尽管如此”(although, nevertheless)。</translation>
    </message>
    <message>
        <source>Arg2 raises an expectation and Arg1 denies it.</source>
        <translation>Arg2 引发预期，Arg1 加以否定。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;even though&quot; (儘管).</source>
        <translation>可用“尽管”(even though) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg1 raises an expectation and Arg2 denies it.</source>
        <translation>Arg1 引发预期，Arg2 加以否定。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;nevertheless&quot; (然而).</source>
        <translation>可用“然而”(nevertheless) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The two situations differ on a shared point, and neither makes the other surprising.</source>
        <translation>两个事件在同一方面有所不同，但都不使对方显得意外。</translation>
    </message>
    <message>
        <source>You can put in &quot;whereas&quot; or &quot;by contrast&quot; (而, 相比之下).</source>
        <translation>可插入“而”或“相比之下”(whereas, by contrast)。</translation>
    </message>
    <message>
        <source>The two situations are presented as alike.</source>
        <translation>两个事件被说成彼此相似。</translation>
    </message>
    <message>
        <source>You can put in &quot;similarly&quot; or &quot;just as&quot; (同樣地, 正如).</source>
        <translation>可插入“同样地”或“正如”(similarly, just as)。</translation>
    </message>
    <message>
        <source>One unit carries the other further by adding to it, spelling it out or giving an alternative.</source>
        <translation>一个单元以补充、详述或提出其他选项的方式，延续另一个单元。</translation>
    </message>
    <message>
        <source>You can put in &quot;also&quot;, &quot;for example&quot; or &quot;or&quot; (此外, 例如, 或者).</source>
        <translation>可插入“此外”“例如”或“或者”(also, for example, or)。</translation>
    </message>
    <message>
        <source>The two situations make the same kind of contribution to a larger point.</source>
        <translation>两个事件对同一个更大的论点有相同的作用。</translation>
    </message>
    <message>
        <source>You can put in &quot;in addition&quot; (此外).</source>
        <translation>可插入“此外”(in addition)。</translation>
    </message>
    <message>
        <source>The two situations are alternatives, of which one or both may hold.</source>
        <translation>两个事件互为选项，可以只成立一个，也可以都成立。</translation>
    </message>
    <message>
        <source>You can put in &quot;or&quot; (或者).</source>
        <translation>可插入“或者”(or)。</translation>
    </message>
    <message>
        <source>The two units describe the same situation in different words.</source>
        <translation>两个单元用不同的说法描述同一个事件。</translation>
    </message>
    <message>
        <source>You can put in &quot;in other words&quot; (換句話說).</source>
        <translation>可插入“换句话说”(in other words)。</translation>
    </message>
    <message>
        <source>One unit makes a general claim and the other names a case that it leaves out.</source>
        <translation>一个单元作出概括陈述，另一个单元指出例外。</translation>
    </message>
    <message>
        <source>You can put in &quot;except that&quot; (只是, 除此之外).</source>
        <translation>可插入“只是”或“除此之外”(except that)。</translation>
    </message>
    <message>
        <source>Arg1 is the case that the claim in Arg2 leaves out.</source>
        <translation>Arg1 是 Arg2 所作陈述的例外。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;apart from that&quot; (除此之外).</source>
        <translation>可用“除此之外”(apart from that) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 is the case that the claim in Arg1 leaves out.</source>
        <translation>Arg2 是 Arg1 所作陈述的例外。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;except that&quot; (只是).</source>
        <translation>可用“只是”(except that) 引出 Arg2。</translation>
    </message>
    <message>
        <source>One unit says something general and the other gives a case of it.</source>
        <translation>一个单元作出概括陈述，另一个单元举出实例。</translation>
    </message>
    <message>
        <source>You can put in &quot;for example&quot; (例如).</source>
        <translation>可插入“例如”(for example)。</translation>
    </message>
    <message>
        <source>Arg1 is one case of what Arg2 says in general.</source>
        <translation>Arg1 是 Arg2 所概括情况的一个实例。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;more generally&quot; (推而廣之).</source>
        <translation>可用“推而广之”(more generally) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 is one case of what Arg1 says in general.</source>
        <translation>Arg2 是 Arg1 所概括情况的一个实例。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;for instance&quot; (比如).</source>
        <translation>可用“比如”(for instance) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The two units describe one situation, one more fully than the other.</source>
        <translation>两个单元描述同一个事件，一详一略。</translation>
    </message>
    <message>
        <source>You can put in &quot;specifically&quot; or &quot;in short&quot; (具體來說, 總之).</source>
        <translation>可插入“具体来说”或“总之”(specifically, in short)。</translation>
    </message>
    <message>
        <source>Arg1 gives the details and Arg2 sums them up.</source>
        <translation>Arg1 给出细节，Arg2 加以总结。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;in short&quot; (總之).</source>
        <translation>可用“总之”(in short) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 spells out what Arg1 says briefly.</source>
        <translation>Arg2 详述 Arg1 简略提及的内容。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;specifically&quot; (具體來說).</source>
        <translation>可用“具体来说”(specifically) 引出 Arg2。</translation>
    </message>
    <message>
        <source>One unit says how the situation in the other comes about.</source>
        <translation>一个单元说明另一个单元的事件如何实现。</translation>
    </message>
    <message>
        <source>You can put in &quot;by&quot; or &quot;thereby&quot; (透過, 藉此).</source>
        <translation>可插入“通过”或“借此”(by, thereby)。</translation>
    </message>
    <message>
        <source>Arg1 says how Arg2 comes about.</source>
        <translation>Arg1 说明 Arg2 如何实现。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;thereby&quot; (藉此).</source>
        <translation>可用“借此”(thereby) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 says how Arg1 comes about.</source>
        <translation>Arg2 说明 Arg1 如何实现。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;by&quot; (藉由).</source>
        <translation>可用“借助”(by) 引出 Arg2。</translation>
    </message>
    <message>
        <source>One alternative is ruled out and the other takes its place.</source>
        <translation>排除一个选项，由另一个选项取而代之。</translation>
    </message>
    <message>
        <source>You can put in &quot;instead&quot; or &quot;instead of&quot; (而是, 而不是).</source>
        <translation>可插入“而是”或“而不是”(instead, instead of)。</translation>
    </message>
    <message>
        <source>Arg1 is what holds in place of the rejected Arg2.</source>
        <translation>Arg2 被排除，成立的是 Arg1。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;instead of&quot; (而不是).</source>
        <translation>可用“而不是”(instead of) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 is what holds in place of the rejected Arg1.</source>
        <translation>Arg1 被排除，成立的是 Arg2。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;instead&quot; (而是).</source>
        <translation>可用“而是”(instead) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The two situations point the same way, and one goes a step further than the other.</source>
        <translation>两个事件方向一致，其中一个更进一层。</translation>
    </message>
    <message>
        <source>You can put in &quot;not only … but even&quot; (不但…而且, 甚至).</source>
        <translation>可插入“不但…而且”或“甚至”(not only … but even)。</translation>
    </message>
    <message>
        <source>Arg1 goes a step further than Arg2.</source>
        <translation>Arg1 比 Arg2 更进一层。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;not just&quot; (不只是).</source>
        <translation>可用“不只是”(not just) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 goes a step further than Arg1.</source>
        <translation>Arg2 比 Arg1 更进一层。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;what is more&quot; (甚至).</source>
        <translation>可用“甚至”(what is more) 引出 Arg2。</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Undone: {edit}</source>
        <translation>已撤销：{edit}</translation>
    </message>
    <message>
        <source>Redone: {edit}</source>
        <translation>已重做：{edit}</translation>
    </message>
</context>
<context>
    <name>SheetPage</name>
    <message>
        <source>Rea&amp;d this sheet</source>
        <translation>读取这个工作表(&amp;D)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>Shee&amp;t:</source>
        <translation>工作表(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Header row:</source>
        <translation>标题行(&amp;H)：</translation>
    </message>
    <message>
        <source>What column {name} holds</source>
        <translation>{name} 列的内容</translation>
    </message>
</context>
<context>
    <name>TextEditor</name>
    <message>
        <source>Text to classify</source>
        <translation>要分类的文本</translation>
    </message>
    <message>
        <source>Type or paste text here, or open a file. It is classified as you pause.</source>
        <translation>在这里输入或粘贴文本，或打开文件。停止输入时就会自动分类。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Lexicon</source>
        <translation>词库</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>⚠ Left as it is: edited again since</source>
        <translation>⚠ 保持不变：之后又编辑过</translation>
    </message>
    <message>
        <source>⚠ Left as it is: deleted or renamed since</source>
        <translation>⚠ 保持不变：之后已删除或重命名</translation>
    </message>
    <message>
        <source>⚠ Left as it is: another entry has this spelling</source>
        <translation>⚠ 保持不变：另一个词条已使用这个词形</translation>
    </message>
    <message>
        <source>⚠ Left as it is: later work depends on it</source>
        <translation>⚠ 保持不变：之后的编辑用到了它</translation>
    </message>
    <message>
        <source>⚠ Left as it is: its old sense is gone</source>
        <translation>⚠ 保持不变：原来的语义已不存在</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>词条</translation>
    </message>
    <message>
        <source>override</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>label by {annotator}</source>
        <translation>{annotator} 的标注</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>a deleted entry</source>
        <translation>已删除的词条</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>not a connective</source>
        <translation>非关联词</translation>
    </message>
    <message>
        <source>spelling</source>
        <translation>词形</translation>
    </message>
    <message>
        <source>language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>assigned sense</source>
        <translation>指定语义</translation>
    </message>
    <message>
        <source>further senses</source>
        <translation>其他语义</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>连接方向</translation>
    </message>
    <message>
        <source>word class</source>
        <translation>词类</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>释义</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>attested</source>
        <translation>见于语料</translation>
    </message>
    <message>
        <source>pinned examples</source>
        <translation>收藏例句</translation>
    </message>
    <message>
        <source>kept from its file</source>
        <translation>原文件保留的内容</translation>
    </message>
    <message>
        <source>override&apos;s note</source>
        <translation>裁定的备注</translation>
    </message>
    <message>
        <source>sense</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>abbreviation</source>
        <translation>缩写</translation>
    </message>
    <message>
        <source>other names</source>
        <translation>其他名称</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>substitution test</source>
        <translation>替换测试</translation>
    </message>
    <message>
        <source>example</source>
        <translation>例句</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message>
        <source>One side</source>
        <translation>一方</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>另一方</translation>
    </message>
    <message>
        <source>Any sense</source>
        <translation>所有语义</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Choose a connective from the list on the left.</source>
        <translation>请从左侧列表选择关联词。</translation>
    </message>
    <message>
        <source>Choose two different senses or connectives above.</source>
        <translation>请在上方选择两个不同的语义或关联词。</translation>
    </message>
    <message>
        <source>Reading the sentences…</source>
        <translation>正在读取句子…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>一方</translation>
    </message>
    <message>
        <source>There</source>
        <translation>另一方</translation>
    </message>
    <message>
        <source>Sentences with the word on this side and the other. A z under 2 may be chance.</source>
        <translation>双方各有多少句子含有该词。z 值小于 2 时可能只是偶然。</translation>
    </message>
    <message>
        <source>{one:,} sentences against {other:,}.</source>
        <translation>{one:,} 句对 {other:,} 句。</translation>
    </message>
    <message>
        <source>They are model-written examples, not corpus evidence. Import a corpus and re-estimate.</source>
        <translation>这些是模型撰写的例句，不是语料证据。请导入语料库并重新估计。</translation>
    </message>
    <message>
        <source>That is too few to tell. Choose commoner senses, or add a corpus.</source>
        <translation>句子太少，无法判断。请选择较常见的语义，或添加语料库。</translation>
    </message>
    <message>
        <source>The model guessed the sense of each unlabelled sentence.</source>
        <translation>未标注句子的语义由模型推测。</translation>
    </message>
    <message>
        <source>{side} with {word}</source>
        <translation>{side}：含“{word}”</translation>
    </message>
    <message>
        <source>{title} (model-written)</source>
        <translation>{title}（模型撰写）</translation>
    </message>
</context>
</TS>
