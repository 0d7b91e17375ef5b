<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About dclex</source>
        <translation>關於 dclex</translation>
    </message>
    <message>
        <source>Curate a lexicon of discourse connectives against corpus evidence.</source>
        <translation>依據語料證據，編修篇章關聯詞詞庫。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It runs on Python {python} and Qt {qt}.</source>
        <translation>本程式是採 MIT 授權的自由軟體，以 Python {python} 與 Qt {qt} 執行。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>程式庫</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>資料(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Libraries</source>
        <translation>程式庫(&amp;L)</translation>
    </message>
    <message>
        <source>Qt and PySide6 are used unchanged, as libraries that you may replace, under the GNU LGPL 3.</source>
        <translation>Qt 與 PySide6 依 GNU LGPL 3 使用，未經修改，您可以自行替換這些程式庫。</translation>
    </message>
    <message>
        <source>The Chinese font is Noto Sans CJK, under the SIL Open Font License 1.1.</source>
        <translation>中文字型為 Noto Sans CJK，採 SIL Open Font License 1.1 授權。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>程式庫</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Licence, as the library states it</source>
        <translation>授權（依程式庫自述）</translation>
    </message>
</context>
<context>
    <name>AccuracyPage</name>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>顯著性</translation>
    </message>
    <message>
        <source>The baseline is each connective&apos;s commonest sense in training. Below, a small p means that two models differ by more than chance. Click a row to read the errors, or where the two disagree.</source>
        <translation>基線取各關聯詞在訓練資料中最常見的語意。下表的 p 值小，表示兩個模型的差異並非偶然。點選一列，可閱讀判錯或兩者判斷不同的句子。</translation>
    </message>
    <message>
        <source>Errors of {model}</source>
        <translation>{model} 判錯的句子</translation>
    </message>
    <message>
        <source>Only one of {one} and {other} is right</source>
        <translation>{one} 與 {other} 只有一個判對</translation>
    </message>
</context>
<context>
    <name>AdjudicationPage</name>
    <message>
        <source>The annotators&apos; answers</source>
        <translation>各標註者的答案</translation>
    </message>
    <message>
        <source>Another sense… (S)</source>
        <translation>其他語意… (S)</translation>
    </message>
    <message>
        <source>Both at once (B)</source>
        <translation>兩者兼具 (B)</translation>
    </message>
    <message>
        <source>Not a connective (N)</source>
        <translation>非關聯詞 (N)</translation>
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
        <translation>沒有平票的句子。若某句沒有任何答案得票獨多，就會列在這裡。</translation>
    </message>
    <message>
        <source>Tie {number} of {count} · still open: {open}</source>
        <translation>平票第 {number} 句，共 {count} 句 · 尚待仲裁：{open}</translation>
    </message>
    <message>
        <source>Decided by {name}: {answer}. Choose again to change it.</source>
        <translation>{name} 已仲裁為：{answer}。重新選擇即可更改。</translation>
    </message>
    <message>
        <source>Press an answer&apos;s number, or select it and press Enter.</source>
        <translation>請按答案的編號，或選取答案後按 Enter。</translation>
    </message>
    <message>
        <source>Adjudicate {form}: {answer}</source>
        <translation>仲裁 {form}：{answer}</translation>
    </message>
    <message>
        <source>Withdraw an adjudication of {form}</source>
        <translation>撤回對 {form} 的仲裁</translation>
    </message>
</context>
<context>
    <name>Agreement</name>
    <message>
        <source>uncertain</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>not a connective</source>
        <translation>非關聯詞</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>標註者</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>比較句數</translation>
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
        <translation>一致合計</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Uncertain, left out</source>
        <translation>不確定（不計）</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohen&apos;s κ</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>兩兩比較</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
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
        <translation>句數</translation>
    </message>
    <message>
        <source>One annotator</source>
        <translation>一位標註者</translation>
    </message>
    <message>
        <source>said</source>
        <translation>標為</translation>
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
        <translation>範圍</translation>
    </message>
    <message>
        <source>Sentences that all judged with certainty</source>
        <translation>所有人都確定判斷的句子</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation>Fleiss&apos; κ</translation>
    </message>
    <message>
        <source>All annotators</source>
        <translation>所有標註者</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>平票</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>關聯詞</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>語段</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>標準答案</translation>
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
        <translation>關聯詞</translation>
    </message>
    <message>
        <source>Level of the senses</source>
        <translation>語意層級</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>No sentence here has been judged by two annotators. Send a sample out, and take two sheets back.</source>
        <translation>這裡還沒有經兩位標註者判斷的句子。請先分發樣本，再收回兩份標註表。</translation>
    </message>
    <message>
        <source>All connectives</source>
        <translation>所有關聯詞</translation>
    </message>
    <message>
        <source>&amp;Annotators</source>
        <translation>標註者(&amp;A)</translation>
    </message>
    <message>
        <source>Each annotator&apos;s &amp;distribution</source>
        <translation>各標註者的分布(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Who confuses which senses</source>
        <translation>誰混淆了哪些語意(&amp;W)</translation>
    </message>
    <message>
        <source>Sentences judged by two or more: {shared:,}. Fleiss&apos; κ: {kappa}, over the {complete:,} that all {annotators} annotators judged and none found uncertain.</source>
        <translation>經兩人以上判斷的句子：{shared:,} 句。Fleiss&apos; κ：{kappa}，依據 {annotators} 位標註者都判斷過、且無人標為不確定的 {complete:,} 句。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>無法計算</translation>
    </message>
</context>
<context>
    <name>AnnotatorsDialog</name>
    <message>
        <source>Several annotators</source>
        <translation>多人標註</translation>
    </message>
    <message>
        <source>&amp;Send out</source>
        <translation>分發(&amp;S)</translation>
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
        <translation>收回標註表(&amp;T)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Ad&amp;judicate ({count})</source>
        <translation>仲裁(&amp;J)（{count}）</translation>
    </message>
    <message>
        <source>Annotation sheets</source>
        <translation>標註表</translation>
    </message>
    <message>
        <source>Take back sheets</source>
        <translation>收回標註表</translation>
    </message>
    <message>
        <source>Taking back sheets</source>
        <translation>正在收回標註表</translation>
    </message>
    <message>
        <source>Not taken back: {count}. Correct these and take the sheets back again.</source>
        <translation>有 {count} 項未能收回。請更正後再收回一次。</translation>
    </message>
</context>
<context>
    <name>Attention</name>
    <message>
        <source>Contradicted by the evidence</source>
        <translation>與證據相牴觸</translation>
    </message>
    <message>
        <source>Most ambiguous</source>
        <translation>歧義最高</translation>
    </message>
    <message>
        <source>Least ambiguous</source>
        <translation>歧義最低</translation>
    </message>
    <message>
        <source>Main sense flips with position</source>
        <translation>主要語意隨位置改變</translation>
    </message>
    <message>
        <source>The corpus favours another sense than the assigned one or your override (◆).</source>
        <translation>語料支持的語意，與指定語意或您的裁定（◆）不同。</translation>
    </message>
    <message>
        <source>By the share that the second sense surely has. Thin evidence ranks lower.</source>
        <translation>依次要語意至少占有的比例排序；證據薄弱者排在後面。</translation>
    </message>
    <message>
        <source>By the share that the main sense surely has. Thin evidence ranks lower.</source>
        <translation>依主要語意至少占有的比例排序；證據薄弱者排在後面。</translation>
    </message>
    <message>
        <source>The main sense in one position is not the main sense in another.</source>
        <translation>在不同位置上，主要語意不同。</translation>
    </message>
    <message>
        <source>No entry or override is clearly contradicted. Try the finer senses, or the most ambiguous.</source>
        <translation>沒有明顯與證據牴觸的詞條或裁定。可以改看下層語意，或「歧義最高」。</translation>
    </message>
    <message>
        <source>No main sense flips in this run. Try the finer senses, or label each position in Review.</source>
        <translation>這次估計中，沒有主要語意隨位置改變的詞。可以改看下層語意，或到「審閱」標註各個位置的句子。</translation>
    </message>
    <message>
        <source>The evidence is too thin to put anything here. Add a corpus, or label some sentences in Review.</source>
        <translation>證據太薄弱，無法列出任何項目。請新增語料庫，或到「審閱」標註一些句子。</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>構式</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>估計分布</translation>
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
        <translation>詞庫</translation>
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
        <translation>待處理事項</translation>
    </message>
    <message>
        <source>List</source>
        <translation>清單</translation>
    </message>
    <message>
        <source>Pairs missing from the lexicon</source>
        <translation>詞庫未收的配對</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Level of senses</source>
        <translation>語意層級</translation>
    </message>
    <message>
        <source>Top senses</source>
        <translation>頂層語意</translation>
    </message>
    <message>
        <source>Finer senses</source>
        <translation>下層語意</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Ranked list</source>
        <translation>排序清單</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>所有語言</translation>
    </message>
    <message>
        <source>Known connectives that stand in neighbouring units far more often than by chance.</source>
        <translation>已收的關聯詞中，在相鄰單元共現的次數遠高於隨機預期者。</translation>
    </message>
    <message>
        <source>There is no evidence to rank yet. Import a corpus, then re-estimate.</source>
        <translation>還沒有可供排序的證據。請匯入語料庫，再重新估計。</translation>
    </message>
    <message>
        <source>These are the first {shown} of {total:,}; Export has them all.</source>
        <translation>僅顯示前 {shown} 項，共 {total:,} 項；匯出可取得全部。</translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>還原備份</translation>
    </message>
    <message>
        <source>When</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>專案</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>最後一次編輯</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>詞條</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>備份</translation>
    </message>
    <message>
        <source>Show the backups of &amp;other projects too</source>
        <translation>一併顯示其他專案的備份(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Restore and open</source>
        <translation>還原並開啟(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back up now</source>
        <translation>立即備份(&amp;B)</translation>
    </message>
    <message>
        <source>The present project stays as it is. The backup opens as a new project, {path}</source>
        <translation>目前的專案維持不變。備份會開啟為新專案：{path}</translation>
    </message>
    <message>
        <source>dclex backs a project up every {minutes} minutes while you work. To start, press Back up now.</source>
        <translation>工作期間，dclex 每 {minutes} 分鐘備份一次專案。現在就要備份，請按「立即備份」。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在還原…</translation>
    </message>
</context>
<context>
    <name>BarGroup</name>
    <message>
        <source>no evidence</source>
        <translation>沒有證據</translation>
    </message>
    <message>
        <source>thin evidence</source>
        <translation>證據薄弱</translation>
    </message>
    <message>
        <source>echoes the lexicon</source>
        <translation>僅反映詞庫</translation>
    </message>
    <message>
        <source>{sense}: {share:.1%} (90% interval {low:.0%} to {high:.0%}); labels: {labels:g}</source>
        <translation>{sense}：{share:.1%}（90% 區間 {low:.0%}–{high:.0%}）；標註：{labels:g}</translation>
    </message>
    <message>
        <source>This is the assigned sense.</source>
        <translation>這是指定語意。</translation>
    </message>
    <message>
        <source>Override: {weight:.0%}</source>
        <translation>裁定：{weight:.0%}</translation>
    </message>
    <message>
        <source>The model had little to go on besides the assigned sense. A few labels will help.</source>
        <translation>除了指定語意，模型幾乎沒有別的依據。標註幾句就會有幫助。</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Edit the selected entries ({count:,})</source>
        <translation>編輯選取的 {count:,} 個詞條</translation>
    </message>
    <message>
        <source>Set the status</source>
        <translation>設定狀態</translation>
    </message>
    <message>
        <source>Assign a sense</source>
        <translation>指定語意</translation>
    </message>
    <message>
        <source>Set the direction</source>
        <translation>設定連接方向</translation>
    </message>
    <message>
        <source>Set the word class</source>
        <translation>設定詞類</translation>
    </message>
    <message>
        <source>Add to the notes</source>
        <translation>附加備註</translation>
    </message>
    <message>
        <source>Replace the notes</source>
        <translation>取代備註</translation>
    </message>
    <message>
        <source>Fill a column of your own</source>
        <translation>填入自訂欄位</translation>
    </message>
    <message>
        <source>Delete the entries</source>
        <translation>刪除詞條</translation>
    </message>
    <message>
        <source>(no sense)</source>
        <translation>（無語意）</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（無）</translation>
    </message>
    <message>
        <source>&amp;Do:</source>
        <translation>動作(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Sense:</source>
        <translation>語意(&amp;S)：</translation>
    </message>
    <message>
        <source>S&amp;tatus:</source>
        <translation>狀態(&amp;T)：</translation>
    </message>
    <message>
        <source>D&amp;irection:</source>
        <translation>連接方向(&amp;I)：</translation>
    </message>
    <message>
        <source>C&amp;olumn:</source>
        <translation>欄位(&amp;O)：</translation>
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
        <translation>刪除</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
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
        <translation>兩個語意</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>Not a connective</source>
        <translation>非關聯詞</translation>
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
        <translation>略過</translation>
    </message>
</context>
<context>
    <name>ClassifiedModel</name>
    <message>
        <source>Predicted</source>
        <translation>預測語意</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>判定依據</translation>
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
        <translation>重新分類(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back to typing</source>
        <translation>回到輸入(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>開啟檔案(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xport the rows…</source>
        <translation>匯出結果(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自動偵測</translation>
    </message>
    <message>
        <source>The project has changed since. Classify again to follow it.</source>
        <translation>專案在分類之後有所變更，請重新分類以更新結果。</translation>
    </message>
    <message>
        <source>Text and tables (*.txt *.gz *.docx *.xlsx *.xls *.ods *.csv *.tsv);;All files (*)</source>
        <translation>文字與表格 (*.txt *.gz *.docx *.xlsx *.xls *.ods *.csv *.tsv);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Classify a File</source>
        <translation>分類檔案</translation>
    </message>
    <message>
        <source>Pasted text of {count:,} characters</source>
        <translation>貼上的文字，共 {count:,} 個字元</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>正在分類</translation>
    </message>
    <message>
        <source>Classifying…</source>
        <translation>正在分類…</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>Instances: {count:,}. Decided by an override: {overridden:,}.</source>
        <translation>用例：{count:,} 個，其中 {overridden:,} 個依裁定判定。</translation>
    </message>
    <message>
        <source>No connective of the lexicon was found. Check the language, or add entries.</source>
        <translation>找不到詞庫中的任何關聯詞。請檢查語言，或新增詞條。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Add…</source>
        <translation>新增(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>編輯(&amp;E)…</translation>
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
        <translation>釘選例句(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>審閱(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bulk Edit…</source>
        <translation>批次編輯(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy Entries</source>
        <translation>複製詞條(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Entries</source>
        <translation>貼上詞條(&amp;P)</translation>
    </message>
    <message>
        <source>Export the Visible &amp;Table…</source>
        <translation>匯出目前顯示的表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Pinned ({count})</source>
        <translation>釘選例句（{count}）</translation>
    </message>
    <message>
        <source>Revert the overrides of {entries}</source>
        <translation>撤除 {entries} 的裁定</translation>
    </message>
    <message>
        <source>Delete {entries}</source>
        <translation>刪除 {entries}</translation>
    </message>
    <message>
        <source>{count:,} entries</source>
        <translation>{count:,} 個詞條</translation>
    </message>
</context>
<context>
    <name>CompareView</name>
    <message>
        <source>Ways to compare</source>
        <translation>比較方式</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配對</translation>
    </message>
    <message>
        <source>Context Words</source>
        <translation>語境詞</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已存的比較</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>{title} (model-written)</source>
        <translation>{title}（模型撰寫）</translation>
    </message>
    <message>
        <source>Save Figure…</source>
        <translation>儲存圖表…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>複製圖表</translation>
    </message>
    <message>
        <source>Export Its Numbers…</source>
        <translation>匯出圖表數據…</translation>
    </message>
    <message>
        <source>Export the Ranked List…</source>
        <translation>匯出排序清單…</translation>
    </message>
</context>
<context>
    <name>Concordance</name>
    <message>
        <source>Choose a connective, or click a bar, to read its sentences.</source>
        <translation>選擇關聯詞或點選長條，即可閱讀句子。</translation>
    </message>
    <message>
        <source>This run found none. Add a corpus and re-estimate.</source>
        <translation>這次估計沒有找到用例。請新增語料庫並重新估計。</translation>
    </message>
    <message>
        <source>This run no longer keeps its sentences: re-estimate.</source>
        <translation>這次估計已不再保留句子，請重新估計。</translation>
    </message>
    <message>
        <source>Add a corpus and re-estimate to read and label real ones.</source>
        <translation>新增語料庫並重新估計，即可閱讀和標註真實的句子。</translation>
    </message>
    <message>
        <source>Model-written examples, not evidence.</source>
        <translation>這些是模型撰寫的例句，不是證據。</translation>
    </message>
    <message>
        <source>No sentences to show.</source>
        <translation>沒有可顯示的句子。</translation>
    </message>
    <message>
        <source>These sentences cannot be labelled or repaired here.</source>
        <translation>這些句子無法在這裡標註或修正。</translation>
    </message>
    <message>
        <source>None has this sense; choose “Any sense” to read them.</source>
        <translation>沒有句子屬於這個語意；選擇「所有語意」即可閱讀。</translation>
    </message>
    <message>
        <source>No sentence matches. Loosen the filters.</source>
        <translation>沒有符合的句子，請放寬篩選條件。</translation>
    </message>
    <message>
        <source>{sense} is never the likeliest sense here; these sentences give it its share.</source>
        <translation>{sense}在這裡從來不是最可能的語意；它的比例來自這些句子。</translation>
    </message>
</context>
<context>
    <name>ConcordanceModel</name>
    <message>
        <source>Uncertain</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>Not a connective</source>
        <translation>非關聯詞</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>Conf.</source>
        <translation>信心度</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標註</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>{sense}, with a confidence of {confidence:.0%}</source>
        <translation>{sense}，信心度 {confidence:.0%}</translation>
    </message>
    <message>
        <source>★ Pinned to its entry</source>
        <translation>★ 已釘選至詞條</translation>
    </message>
</context>
<context>
    <name>ConcordancePanel</name>
    <message>
        <source>Passage</source>
        <translation>語段</translation>
    </message>
    <message>
        <source>Show the wider passage and its source (Enter)</source>
        <translation>顯示上下文與出處 (Enter)</translation>
    </message>
    <message>
        <source>Export these sentences…</source>
        <translation>匯出這些句子…</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子操作</translation>
    </message>
    <message>
        <source>Label, repair, pin or export</source>
        <translation>標註、修正、釘選或匯出</translation>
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
        <translation>混淆矩陣</translation>
    </message>
    <message>
        <source>Labels by row, predictions by column. Click a cell to read its sentences.</source>
        <translation>橫列為標註，直欄為預測。點選儲存格即可閱讀句子。</translation>
    </message>
    <message>
        <source>Labelled {label}; {model} says {predicted}</source>
        <translation>標註為{label}；{model} 預測為{predicted}</translation>
    </message>
</context>
<context>
    <name>ConnectivePage</name>
    <message>
        <source>By connective</source>
        <translation>依關聯詞</translation>
    </message>
    <message>
        <source>Score against instance count</source>
        <translation>分數與用例數的關係</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>F-score</source>
        <translation>F 值</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精確率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Huang et al.&apos;s Figure 2. Click a connective or its point to read its sentences.</source>
        <translation>對應 Huang 等人的圖 2。點選關聯詞或圖上的點，即可閱讀句子。</translation>
    </message>
</context>
<context>
    <name>CorporaDialog</name>
    <message>
        <source>Corpora</source>
        <translation>語料庫</translation>
    </message>
    <message>
        <source>This project has no corpus yet. Import your own text or annotations, or get a public corpus.</source>
        <translation>這個專案還沒有語料庫。請匯入自己的文本或標註，或取得公開語料庫。</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>匯入檔案(&amp;I)…</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>匯入資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Get &amp;Public Data…</source>
        <translation>取得公開資料(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Re-&amp;estimate…</source>
        <translation>重新估計(&amp;E)…</translation>
    </message>
    <message>
        <source>For the next import:</source>
        <translation>下次匯入時：</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>語料庫</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文件數</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字元數</translation>
    </message>
    <message>
        <source>Marked instances</source>
        <translation>已標出的用例</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>標註</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>匯入時間</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>出處</translation>
    </message>
    <message>
        <source>Import a Folder as One Corpus</source>
        <translation>將資料夾匯入為一個語料庫</translation>
    </message>
    <message>
        <source>Remove {names} from the project? This cannot be undone.

The text goes, with the labels that came in its files ({labels:,}). Labels given in dclex and the figures of stored runs stay, but those runs can no longer show its sentences. The original files are not touched.</source>
        <translation>要從專案移除 {names} 嗎？這個動作無法復原。

文本及其檔案所附的標註（{labels:,} 筆）會一併移除。在 dclex 中所做的標註和已存估計的數據會保留，但那些估計將無法再顯示這些句子。原始檔案不受影響。</translation>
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
        <translation>餘弦相似度</translation>
    </message>
    <message>
        <source>How near each model&apos;s distribution is to the annotators&apos;, for constructions with more than 10 instances.</source>
        <translation>各模型的分布與標註者的分布有多接近；只計用例超過 10 個的構式。</translation>
    </message>
</context>
<context>
    <name>CountPlot</name>
    <message>
        <source>Instances of the connective</source>
        <translation>關聯詞的用例數</translation>
    </message>
</context>
<context>
    <name>Curation</name>
    <message>
        <source>Select the entries to edit first.</source>
        <translation>請先選取要編輯的詞條。</translation>
    </message>
    <message>
        <source>Rows copied: {count:,}</source>
        <translation>已複製 {count:,} 列</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy rows in a spreadsheet first.</source>
        <translation>沒有可貼上的內容。請先在試算表中複製幾列。</translation>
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
        <translation>語意分組</translation>
    </message>
    <message>
        <source>Braces group senses, a slash joins two senses of one label, and senses not named are left out.</source>
        <translation>大括號將語意併為一組，斜線連接同一筆標註的兩個語意；未列出的語意不納入。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Miltsakaki et al.&apos;s features</source>
        <translation>Miltsakaki 等人的特徵</translation>
    </message>
    <message>
        <source>All {language} ({count:,})</source>
        <translation>所有{language}（{count:,}）</translation>
    </message>
    <message>
        <source>Labels of</source>
        <translation>標註範圍</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>交叉驗證</translation>
    </message>
    <message>
        <source>Models, beside the baseline</source>
        <translation>模型（基線之外）</translation>
    </message>
</context>
<context>
    <name>DistributionsPage</name>
    <message>
        <source>How to compare</source>
        <translation>如何比較</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>整體</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>依位置</translation>
    </message>
    <message>
        <source>By pairing</source>
        <translation>依配對</translation>
    </message>
    <message>
        <source>Across runs</source>
        <translation>歷次估計</translation>
    </message>
    <message>
        <source>Connectives side by side</source>
        <translation>關聯詞並列比較</translation>
    </message>
    <message>
        <source>Choose two to eight connectives from the list on the left.</source>
        <translation>請從左側清單選擇二至八個關聯詞。</translation>
    </message>
    <message>
        <source>Start with the First Four</source>
        <translation>從前四個開始</translation>
    </message>
    <message>
        <source>No evidence yet: import a corpus and re-estimate.</source>
        <translation>還沒有證據：請匯入語料庫並重新估計。</translation>
    </message>
    <message>
        <source>There is one run so far. Re-estimate on another corpus.</source>
        <translation>目前只有一次估計。請用另一個語料庫重新估計。</translation>
    </message>
    <message>
        <source>as estimated</source>
        <translation>估計當時</translation>
    </message>
    <message>
        <source>now</source>
        <translation>目前</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Something went wrong in dclex. Your edits are saved; you can go on.</source>
        <translation>dclex 發生錯誤。您的編輯都已儲存，可以繼續使用。</translation>
    </message>
    <message>
        <source>The details are in {log}.</source>
        <translation>詳細資訊記錄在 {log}。</translation>
    </message>
    <message>
        <source>{path} is open in another dclex window or command. Close it there first.</source>
        <translation>{path} 已在另一個 dclex 視窗或指令中開啟，請先在那裡關閉。</translation>
    </message>
</context>
<context>
    <name>EncoderQuestion</name>
    <message>
        <source>Encoder</source>
        <translation>編碼器</translation>
    </message>
    <message>
        <source>The encoder for {language} is {name}, which is not on this computer yet.

Download it from Hugging Face? It takes several hundred megabytes, once. None of your text is sent. If you already have the model, choose its folder instead.</source>
        <translation>{language}的編碼器是 {name}，這台電腦上還沒有。

要從 Hugging Face 下載嗎？大小約數百 MB，只需下載一次，不會傳送您的任何文本。如果您已有這個模型，請改選它所在的資料夾。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下載(&amp;D)</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>選擇資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>正在下載編碼器</translation>
    </message>
    <message>
        <source>The Encoder&apos;s Folder</source>
        <translation>編碼器所在的資料夾</translation>
    </message>
</context>
<context>
    <name>EntriesModel</name>
    <message>
        <source>Connective</source>
        <translation>關聯詞</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>估計分布</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>用例數</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>釋義</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>連接方向</translation>
    </message>
    <message>
        <source>Word class</source>
        <translation>詞類</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Edit {form}</source>
        <translation>編輯 {form}</translation>
    </message>
    <message>
        <source>* Not attested in the reference corpus.</source>
        <translation>* 未見於參考語料庫。</translation>
    </message>
    <message>
        <source>◆ Overridden.</source>
        <translation>◆ 已裁定。</translation>
    </message>
    <message>
        <source>! The evidence disagrees.</source>
        <translation>! 與證據相牴觸。</translation>
    </message>
</context>
<context>
    <name>EntriesTable</name>
    <message>
        <source>Entries</source>
        <translation>詞條</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Edit Entry</source>
        <translation>編輯詞條</translation>
    </message>
    <message>
        <source>Add Entry</source>
        <translation>新增詞條</translation>
    </message>
    <message>
        <source>Join parts with … or ...</source>
        <translation>各成分以 … 或 ... 連接</translation>
    </message>
    <message>
        <source>zh, en, de…; guessed if left empty</source>
        <translation>zh、en、de…；留空則自動判斷</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Edit {form}</source>
        <translation>編輯 {form}</translation>
    </message>
    <message>
        <source>Add {form}</source>
        <translation>新增 {form}</translation>
    </message>
    <message>
        <source>&amp;Connective:</source>
        <translation>關聯詞(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>語言(&amp;L)：</translation>
    </message>
    <message>
        <source>Assigned &amp;sense:</source>
        <translation>指定語意(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Further senses:</source>
        <translation>其他語意(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Direction:</source>
        <translation>連接方向(&amp;D)：</translation>
    </message>
    <message>
        <source>S&amp;tatus:</source>
        <translation>狀態(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Word class:</source>
        <translation>詞類(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Gloss:</source>
        <translation>釋義(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>備註(&amp;N)：</translation>
    </message>
    <message>
        <source>New column:</source>
        <translation>新欄位：</translation>
    </message>
</context>
<context>
    <name>EntryPage</name>
    <message>
        <source>By position</source>
        <translation>依位置</translation>
    </message>
    <message>
        <source>By pairing</source>
        <translation>依配對</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>▲ Assigned: {sense}</source>
        <translation>▲ 指定語意：{sense}</translation>
    </message>
    <message>
        <source>also {senses}</source>
        <translation>兼表{senses}</translation>
    </message>
    <message>
        <source>model-written</source>
        <translation>模型撰寫</translation>
    </message>
    <message>
        <source>not attested in the reference corpus</source>
        <translation>未見於參考語料庫</translation>
    </message>
    <message>
        <source>◆ Override of {form}: {senses}</source>
        <translation>◆ {form} 的裁定：{senses}</translation>
    </message>
    <message>
        <source>No evidence yet. Import a corpus (Ctrl+I) and re-estimate (Ctrl+R).</source>
        <translation>還沒有證據。請匯入語料庫 (Ctrl+I) 並重新估計 (Ctrl+R)。</translation>
    </message>
    <message>
        <source>Not found in {run}. Re-estimate (Ctrl+R) if the entry or corpus is new.</source>
        <translation>在 {run} 中沒有找到。如果詞條或語料庫是新增的，請重新估計 (Ctrl+R)。</translation>
    </message>
    <message>
        <source>a connective in {share:.0%} of its uses</source>
        <translation>{share:.0%} 的用法是關聯詞</translation>
    </message>
</context>
<context>
    <name>EstimateDialog</name>
    <message>
        <source>Re-estimate</source>
        <translation>重新估計</translation>
    </message>
    <message>
        <source>Use &amp;all instances</source>
        <translation>使用所有用例(&amp;A)</translation>
    </message>
    <message>
        <source>Keep only sentences that meet the &amp;paper&apos;s three criteria</source>
        <translation>只保留符合論文三項條件的句子(&amp;P)</translation>
    </message>
    <message>
        <source>There is no corpus to estimate from. Import one first.</source>
        <translation>沒有可供估計的語料庫，請先匯入。</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>匯入檔案(&amp;I)…</translation>
    </message>
    <message>
        <source>Get &amp;Public Data…</source>
        <translation>取得公開資料(&amp;P)…</translation>
    </message>
    <message>
        <source>Instances to sample per construction</source>
        <translation>每個構式抽樣的用例數</translation>
    </message>
    <message>
        <source>instances per construction</source>
        <translation>個用例（每個構式）</translation>
    </message>
    <message>
        <source>&amp;Sample:</source>
        <translation>抽樣(&amp;S)：</translation>
    </message>
    <message>
        <source>C&amp;orpora:</source>
        <translation>語料庫(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>模型(&amp;M)：</translation>
    </message>
    <message>
        <source>Two clauses, up to 20 characters in each, and one connective (Huang et al.).</source>
        <translation>兩個分句、每個分句至多 20 字、只有一個關聯詞（Huang 等人）。</translation>
    </message>
    <message>
        <source>{name}  ({language}; characters: {characters:,}; labels: {labels:,})</source>
        <translation>{name}（{language}；{characters:,} 個字元；{labels:,} 筆標註）</translation>
    </message>
    <message>
        <source>Re-estimated from {run}</source>
        <translation>已重新估計：{run}</translation>
    </message>
    <message>
        <source>Re-estimating</source>
        <translation>正在重新估計</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Import lexicons or corpora</source>
        <translation>匯入詞庫或語料庫</translation>
    </message>
    <message>
        <source>DiMLex XML (*.xml)</source>
        <translation>DiMLex XML (*.xml)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>網頁 (*.html)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 活頁簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Comma-separated text (*.csv)</source>
        <translation>逗號分隔的文字檔 (*.csv)</translation>
    </message>
    <message>
        <source>Tab-separated text (*.tsv)</source>
        <translation>Tab 分隔的文字檔 (*.tsv)</translation>
    </message>
    <message>
        <source>Exported {file}</source>
        <translation>已匯出 {file}</translation>
    </message>
    <message>
        <source>Exporting {file}</source>
        <translation>正在匯出 {file}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>connective</source>
        <translation>關聯詞</translation>
    </message>
    <message>
        <source>next part of a pair</source>
        <translation>配對的下一個成分</translation>
    </message>
    <message>
        <source>sense</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>finer sense</source>
        <translation>下層語意</translation>
    </message>
    <message>
        <source>further senses</source>
        <translation>其他語意</translation>
    </message>
    <message>
        <source>share of the sense in its title</source>
        <translation>標題所示語意的比例</translation>
    </message>
    <message>
        <source>language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>連接方向</translation>
    </message>
    <message>
        <source>word class</source>
        <translation>詞類</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>釋義</translation>
    </message>
    <message>
        <source>status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>override</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>my own column</source>
        <translation>自訂欄位</translation>
    </message>
    <message>
        <source>leave out</source>
        <translation>不納入</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>The default model, without its shipped weights</source>
        <translation>預設模型，不使用隨附的權重</translation>
    </message>
    <message>
        <source>A classifier on a pretrained encoder</source>
        <translation>以預訓練編碼器為基礎的分類器</translation>
    </message>
    <message>
        <source>Miltsakaki et al.: maximum entropy, per connective</source>
        <translation>Miltsakaki 等人：最大熵模型，各關聯詞分別訓練</translation>
    </message>
    <message>
        <source>Huang et al.&apos;s SVM, used once, as in M2</source>
        <translation>Huang 等人的 SVM，只執行一次，同 M2</translation>
    </message>
    <message>
        <source>Huang et al.: the lexicon&apos;s assigned sense</source>
        <translation>Huang 等人：詞庫的指定語意</translation>
    </message>
    <message>
        <source>Huang et al.: SVM; unknown connectives start equal</source>
        <translation>Huang 等人：SVM；未知關聯詞以均勻分布為初始值</translation>
    </message>
    <message>
        <source>Huang et al.: SVM; unknown connectives start from the lexicon</source>
        <translation>Huang 等人：SVM；未知關聯詞以詞庫為初始值</translation>
    </message>
    <message>
        <source>Huang et al.: M1, relabelling until it settles</source>
        <translation>Huang 等人：M1，反覆重新標註至收斂</translation>
    </message>
    <message>
        <source>Huang et al.: M2, relabelling until it settles</source>
        <translation>Huang 等人：M2，反覆重新標註至收斂</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>標點</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>詞</translation>
    </message>
    <message>
        <source>Hypernyms</source>
        <translation>上位詞</translation>
    </message>
    <message>
        <source>Shared words</source>
        <translation>共有詞</translation>
    </message>
    <message>
        <source>Collocations</source>
        <translation>搭配詞</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>詞性</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>極性</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>關聯詞</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Tense, aspect</source>
        <translation>時態與體貌</translation>
    </message>
    <message>
        <source>Time marker</source>
        <translation>時間標記</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>從句位置</translation>
    </message>
    <message>
        <source>Same verb</source>
        <translation>動詞相同</translation>
    </message>
    <message>
        <source>Single not</source>
        <translation>單方否定</translation>
    </message>
    <message>
        <source>no document shared</source>
        <translation>文件不重疊</translation>
    </message>
    <message>
        <source>no connective shared</source>
        <translation>關聯詞不重疊</translation>
    </message>
    <message>
        <source>stratified</source>
        <translation>分層抽樣</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>頂層</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>第 {level} 層</translation>
    </message>
    <message>
        <source>without {features}</source>
        <translation>不含{features}</translation>
    </message>
    <message>
        <source>full grid</source>
        <translation>完整網格搜尋</translation>
    </message>
    <message>
        <source>Left out: {count:,} in another language.</source>
        <translation>未納入：{count:,} 個屬於其他語言。</translation>
    </message>
    <message>
        <source>Left out: {count:,} uncertain or tied.</source>
        <translation>未納入：{count:,} 個不確定或平票。</translation>
    </message>
    <message>
        <source>Left out: {count:,} with no connective.</source>
        <translation>未納入：{count:,} 個沒有關聯詞。</translation>
    </message>
    <message>
        <source>Left out: {count:,} outside the chosen senses.</source>
        <translation>未納入：{count:,} 個不屬於所選語意。</translation>
    </message>
    <message>
        <source>{count:,} labelled instances in {folds} folds ({split}).</source>
        <translation>{count:,} 個已標註用例，分為 {folds} 折（{split}）。</translation>
    </message>
    <message>
        <source>They all come from one document.</source>
        <translation>這些用例全部來自同一份文件。</translation>
    </message>
    <message>
        <source>Off for lack of a word list: {features}.</source>
        <translation>因缺少詞表而停用：{features}。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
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
        <translation>判對</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>用例數</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>餘弦相似度</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精確率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>對照模型</translation>
    </message>
    <message>
        <source>Only model right</source>
        <translation>僅此模型判對</translation>
    </message>
    <message>
        <source>Only other right</source>
        <translation>僅對照模型判對</translation>
    </message>
    <message>
        <source>p (t-test)</source>
        <translation>p（t 檢定）</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>構式</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>輪次</translation>
    </message>
    <message>
        <source>Labels changed</source>
        <translation>標註變動</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>實驗</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基線</translation>
    </message>
</context>
<context>
    <name>ExperimentsView</name>
    <message>
        <source>Run experiment</source>
        <translation>執行實驗</translation>
    </message>
    <message>
        <source>Import a labelled corpus…</source>
        <translation>匯入已標註的語料庫…</translation>
    </message>
    <message>
        <source>Label in Review</source>
        <translation>到「審閱」標註</translation>
    </message>
    <message>
        <source>Choose labels, senses and models on the left, then press Run experiment.</source>
        <translation>請在左側選擇標註、語意和模型，再按「執行實驗」。</translation>
    </message>
    <message>
        <source>Experiments test models against people&apos;s labels, and this project has none yet. The starter&apos;s model-written examples do not count.</source>
        <translation>實驗以人工標註來檢驗模型，但這個專案還沒有人工標註。入門詞庫中由模型撰寫的例句不算在內。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>實驗</translation>
    </message>
</context>
<context>
    <name>FeaturePage</name>
    <message>
        <source>Features and senses</source>
        <translation>特徵與語意</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>關聯詞</translation>
    </message>
    <message>
        <source>Miltsakaki et al.&apos;s Tables 7, 9 and 11. Click a cell to read its sentences.</source>
        <translation>對應 Miltsakaki 等人的表 7、9、11。點選儲存格即可閱讀句子。</translation>
    </message>
    <message>
        <source>Run maxent, or choose a single connective, to see how its features go with its senses.</source>
        <translation>執行 maxent 或只選一個關聯詞，即可查看特徵與語意的對應。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>{name} must end in .png, .svg or .pdf.</source>
        <translation>{name} 必須以 .png、.svg 或 .pdf 結尾。</translation>
    </message>
    <message>
        <source>PNG image, 300 dpi (*.png)</source>
        <translation>PNG 圖片，300 dpi (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 向量圖 (*.svg)</translation>
    </message>
    <message>
        <source>PDF drawing (*.pdf)</source>
        <translation>PDF 向量圖 (*.pdf)</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>儲存圖表</translation>
    </message>
    <message>
        <source>Save Figure…</source>
        <translation>儲存圖表…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>複製圖表</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Filter by text</source>
        <translation>依文字篩選</translation>
    </message>
    <message>
        <source>Filter sentences by text</source>
        <translation>依文字篩選句子</translation>
    </message>
    <message>
        <source>Any sense</source>
        <translation>所有語意</translation>
    </message>
    <message>
        <source>Filter sentences by sense</source>
        <translation>依語意篩選句子</translation>
    </message>
    <message>
        <source>Filter sentences by label</source>
        <translation>依標註篩選句子</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已標註</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>未標註</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Any sense</source>
        <translation>所有語意</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>所有語言</translation>
    </message>
    <message>
        <source>Single or pair</source>
        <translation>單用或配對</translation>
    </message>
    <message>
        <source>single</source>
        <translation>單用</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>配對</translation>
    </message>
    <message>
        <source>Any direction</source>
        <translation>所有連接方向</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>所有狀態</translation>
    </message>
    <message>
        <source>Any of my columns</source>
        <translation>任一自訂欄位</translation>
    </message>
    <message>
        <source>contains…</source>
        <translation>包含…</translation>
    </message>
    <message>
        <source>Text in my columns</source>
        <translation>自訂欄位中的文字</translation>
    </message>
    <message>
        <source>◆ Overridden</source>
        <translation>◆ 已裁定</translation>
    </message>
    <message>
        <source>! Evidence disagrees</source>
        <translation>! 與證據相牴觸</translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message>
        <source>alone</source>
        <translation>單用</translation>
    </message>
</context>
<context>
    <name>GroupsDialog</name>
    <message>
        <source>Sense groups and subsets</source>
        <translation>語意分組與子集</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>層級</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標註</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>用例數</translation>
    </message>
    <message>
        <source>Treat as</source>
        <translation>視為</translation>
    </message>
    <message>
        <source>Senses in the same group are trained and tested as one class.</source>
        <translation>同一組的語意在訓練和測試時視為同一類。</translation>
    </message>
    <message>
        <source>a class of its own</source>
        <translation>自成一類</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不納入</translation>
    </message>
    <message>
        <source>group {letter}</source>
        <translation>{letter} 組</translation>
    </message>
    <message>
        <source>Keep at least two classes.</source>
        <translation>請至少保留兩類。</translation>
    </message>
</context>
<context>
    <name>Guesses</name>
    <message>
        <source>E&amp;ncoding:</source>
        <translation>編碼(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>語言(&amp;L)：</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>自動判斷</translation>
    </message>
</context>
<context>
    <name>HeatCanvas</name>
    <message>
        <source>main sense, faint if mixed or thin</source>
        <translation>主要語意，混雜或證據薄弱時顏色較淡</translation>
    </message>
    <message>
        <source>instances found</source>
        <translation>找到的用例數</translation>
    </message>
    <message>
        <source>first part ↓  second part →   {key};  · entry never found</source>
        <translation>前項 ↓  後項 →   {key}；  · 語料中未見的詞條</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>First parts against second parts</source>
        <translation>前項與後項對照</translation>
    </message>
    <message>
        <source>never found</source>
        <translation>語料中未見</translation>
    </message>
</context>
<context>
    <name>HierarchyDialog</name>
    <message>
        <source>Senses</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>詞條</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>新增(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重新命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>合併(&amp;M)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>移除(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>捨棄變更</translation>
    </message>
    <message>
        <source>Define the sense {sense}</source>
        <translation>定義語意「{sense}」</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>Search by edit, author or date</source>
        <translation>依編輯內容、作者或日期搜尋</translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation>搜尋歷史紀錄</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編輯紀錄</translation>
    </message>
    <message>
        <source>When</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>What</source>
        <translation>對象</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>變更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>變更後</translation>
    </message>
    <message>
        <source>What the edit changed</source>
        <translation>這次編輯變更的內容</translation>
    </message>
    <message>
        <source>&amp;Only {connective}</source>
        <translation>只看 {connective}(&amp;O)</translation>
    </message>
    <message>
        <source>{edit} (undone)</source>
        <translation>{edit}（已復原）</translation>
    </message>
    <message>
        <source>&amp;Revert the selected rows…</source>
        <translation>回復選取的列(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Revert this edit…</source>
        <translation>回復這次編輯(&amp;R)…</translation>
    </message>
    <message>
        <source>Reverting keeps later edits. To revert a part of an edit, select its rows in the lower table.</source>
        <translation>回復不影響之後的編輯。若只要回復一部分，請在下表選取那幾列。</translation>
    </message>
    <message>
        <source>No edit matches. Clear the search to see them all.</source>
        <translation>沒有符合的編輯。清除搜尋即可查看全部。</translation>
    </message>
    <message>
        <source>Revert: {edit}</source>
        <translation>回復：{edit}</translation>
    </message>
    <message>
        <source>Revert in part: {edit}</source>
        <translation>部分回復：{edit}</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>回復</translation>
    </message>
</context>
<context>
    <name>HuangFeatures</name>
    <message>
        <source>Huang et al.&apos;s features</source>
        <translation>Huang 等人的特徵</translation>
    </message>
    <message>
        <source>Grid search on all instances (slow)</source>
        <translation>以所有用例做網格搜尋（較慢）</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>詞表</translation>
    </message>
    <message>
        <source>Using {files}.</source>
        <translation>正在使用 {files}。</translation>
    </message>
    <message>
        <source>Add a thesaurus in Cilin&apos;s format…</source>
        <translation>新增《同義詞詞林》格式的詞表…</translation>
    </message>
    <message>
        <source>Add a list of positive words…</source>
        <translation>新增正面詞詞表…</translation>
    </message>
    <message>
        <source>Add a list of negative words…</source>
        <translation>新增負面詞詞表…</translation>
    </message>
    <message>
        <source>Remove {file}</source>
        <translation>移除 {file}</translation>
    </message>
    <message>
        <source>Add a word list</source>
        <translation>新增詞表</translation>
    </message>
    <message>
        <source>Text (*.txt);;All (*)</source>
        <translation>文字檔 (*.txt);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>正在讀取 {file}</translation>
    </message>
</context>
<context>
    <name>ImportQueue</name>
    <message>
        <source>Paste rows</source>
        <translation>貼上資料列</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>匯入 {file}</translation>
    </message>
    <message>
        <source>There is nothing new: the project already has all of these rows.</source>
        <translation>沒有新內容：這些列在專案中都已存在。</translation>
    </message>
    <message>
        <source>{action}. Entries added, changed or removed: {count}</source>
        <translation>{action}。新增、變更或移除的詞條：{count} 個</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>{job} (and {count} more)</source>
        <translation>{job}（另有 {count} 項）</translation>
    </message>
</context>
<context>
    <name>KeywordModel</name>
    <message>
        <source>Left context</source>
        <translation>左側語境</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>詞形</translation>
    </message>
    <message>
        <source>Right context</source>
        <translation>右側語境</translation>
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
        <translation>將 {connective} 標註為{answer}</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標註</translation>
    </message>
    <message>
        <source>Add a second sense</source>
        <translation>新增第二個語意</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>Not a connective</source>
        <translation>非關聯詞</translation>
    </message>
    <message>
        <source>Remove my label</source>
        <translation>移除我的標註</translation>
    </message>
    <message>
        <source>Remove the label of {connective}</source>
        <translation>移除 {connective} 的標註</translation>
    </message>
</context>
<context>
    <name>Lettering</name>
    <message>
        <source>▲ assigned</source>
        <translation>▲ 指定語意</translation>
    </message>
    <message>
        <source>◆ override</source>
        <translation>◆ 裁定</translation>
    </message>
    <message>
        <source>(n) labels</source>
        <translation>(n) 標註數</translation>
    </message>
    <message>
        <source>lines: 90% intervals</source>
        <translation>細線：90% 區間</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Level {level} ({count} senses)</source>
        <translation>第 {level} 層（{count} 個語意）</translation>
    </message>
</context>
<context>
    <name>LexiconView</name>
    <message>
        <source>Search by form, pinyin or gloss</source>
        <translation>依詞形、拼音或釋義搜尋</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Add an Entry…</source>
        <translation>新增詞條…</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>待處理</translation>
    </message>
    <message>
        <source>Filters ({count})</source>
        <translation>篩選（{count}）</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>Entries ({total:,})</source>
        <translation>詞條（{total:,}）</translation>
    </message>
    <message>
        <source>Entries ({shown:,} of {total:,})</source>
        <translation>詞條（{shown:,} / {total:,}）</translation>
    </message>
    <message>
        <source>No entry matches. Change the search or the filters, or add the entry.</source>
        <translation>沒有符合的詞條。請更改搜尋或篩選條件，或新增這個詞條。</translation>
    </message>
    <message>
        <source>The lexicon is empty. Drop a workbook here, import one (Ctrl+I), or add an entry.</source>
        <translation>詞庫是空的。請將活頁簿拖放到這裡、匯入活頁簿 (Ctrl+I)，或新增詞條。</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>dclex manual</source>
        <translation>dclex 使用手冊（英文）</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜尋手冊</translation>
    </message>
    <message>
        <source>Enter goes to the next match on the page.</source>
        <translation>按 Enter 跳到本頁下一個符合處。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面清單</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>No page has these words. Try fewer or other ones.</source>
        <translation>沒有頁面含有這些詞。請減少或改用其他詞。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;ntry</source>
        <translation>詞條(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;vidence</source>
        <translation>證據(&amp;V)</translation>
    </message>
    <message>
        <source>Vie&amp;w</source>
        <translation>檢視(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手冊(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About dclex</source>
        <translation>關於 dclex(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新增專案(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近開啟的專案(&amp;R)</translation>
    </message>
    <message>
        <source>{name} copy</source>
        <translation>{name} 副本</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>儲存副本</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>儲存副本(&amp;C)…</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>還原備份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Import Lexicons or Corpora…</source>
        <translation>匯入詞庫或語料庫(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export the Lexicon…</source>
        <translation>匯出詞庫(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>歷史紀錄(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Find an Entry</source>
        <translation>尋找詞條(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Sense Hierarchy…</source>
        <translation>語意體系(&amp;S)…</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>您的姓名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Re-estimate…</source>
        <translation>重新估計(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Corpora…</source>
        <translation>語料庫(&amp;C)…</translation>
    </message>
    <message>
        <source>Get &amp;Public Data…</source>
        <translation>取得公開資料(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Annotators…</source>
        <translation>多人標註(&amp;A)…</translation>
    </message>
    <message>
        <source>Add the Re&amp;ference Run</source>
        <translation>加入參考估計(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete This Run…</source>
        <translation>刪除這次估計(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>縮小文字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation>預設文字大小(&amp;N)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>色彩(&amp;C)</translation>
    </message>
    <message>
        <source>The language will change when dclex next starts.</source>
        <translation>語言會在下次啟動 dclex 時變更。</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>語言 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo {edit}</source>
        <translation>復原(&amp;U) {edit}</translation>
    </message>
    <message>
        <source>&amp;Redo {edit}</source>
        <translation>重做(&amp;R) {edit}</translation>
    </message>
    <message>
        <source>Saved a copy as {path}</source>
        <translation>已將副本儲存為 {path}</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>正在儲存副本</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Credit my edits and labels to:</source>
        <translation>我的編輯和標註署名為：</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Merge {sense}</source>
        <translation>合併「{sense}」</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合併</translation>
    </message>
    <message>
        <source>(choose a sense)</source>
        <translation>（請選擇語意）</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>併入(&amp;I)：</translation>
    </message>
    <message>
        <source>Its labels and its share of each run will count for that sense.</source>
        <translation>它的標註和它在每次估計中的比例，都會計入該語意。</translation>
    </message>
    <message>
        <source>Merge the sense {old} into {new}</source>
        <translation>將語意「{old}」併入「{new}」</translation>
    </message>
    <message>
        <source>Merge changes</source>
        <translation>合併變更</translation>
    </message>
    <message>
        <source>{added} added, {changed} changed, {removed} removed, {conflict} in conflict, {same} unchanged.</source>
        <translation>新增 {added} 項，變更 {changed} 項，移除 {removed} 項，衝突 {conflict} 項，未變 {same} 項。</translation>
    </message>
    <message>
        <source>A conflict would replace an override or an edit of yours, so it is not ticked.</source>
        <translation>衝突的項目會取代您的裁定或編輯，因此沒有勾選。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Rows that could not be read</source>
        <translation>無法讀取的列</translation>
    </message>
    <message>
        <source>Apply Ticked</source>
        <translation>套用勾選的項目</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>全不選(&amp;N)</translation>
    </message>
</context>
<context>
    <name>MissingPairsPane</name>
    <message>
        <source>Pairs missing from the lexicon</source>
        <translation>詞庫未收的配對</translation>
    </message>
    <message>
        <source>No sense</source>
        <translation>無語意</translation>
    </message>
    <message>
        <source>Add (A)</source>
        <translation>新增 (A)</translation>
    </message>
    <message>
        <source>Add this pair to the lexicon, with the sense beside this button</source>
        <translation>將這個配對加入詞庫，並指定按鈕旁的語意</translation>
    </message>
    <message>
        <source>Search the Corpora</source>
        <translation>搜尋語料庫</translation>
    </message>
    <message>
        <source>Searching for missing pairs</source>
        <translation>正在搜尋未收的配對</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配對</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建議語意</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>隨機預期</translation>
    </message>
    <message>
        <source>Missing pairs are sought in your own text. Import a corpus first.</source>
        <translation>未收的配對要從您自己的文本中尋找，請先匯入語料庫。</translation>
    </message>
    <message>
        <source>Reading the corpora…</source>
        <translation>正在讀取語料庫…</translation>
    </message>
    <message>
        <source>The search was stopped before its end.</source>
        <translation>搜尋已中途停止。</translation>
    </message>
    <message>
        <source>No frequent pair is missing. A larger corpus may show some.</source>
        <translation>常見的配對都已收錄。更大的語料庫也許能找到一些。</translation>
    </message>
    <message>
        <source>{found:,} found, where chance would give {expected:.1f}; documents: {documents:,}</source>
        <translation>找到 {found:,} 個，隨機預期為 {expected:.1f} 個；文件：{documents:,}</translation>
    </message>
    <message>
        <source>Add {connective}</source>
        <translation>新增 {connective}</translation>
    </message>
    <message>
        <source>Added {connective}. Re-estimate to learn its senses.</source>
        <translation>已新增 {connective}。重新估計即可得到它的語意分布。</translation>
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
        <translation>Huang 等人的模型之一，供與論文比較。</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速模型</translation>
    </message>
    <message>
        <source>The default. It is quick and needs no download.</source>
        <translation>預設模型，速度快，不需下載。</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>編碼器</translation>
    </message>
    <message>
        <source>A pretrained network. It is slower, and needs a download.</source>
        <translation>預訓練神經網路，速度較慢，且需要下載。</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Huang et al.&apos;s features and classifier, trained on labels. It is slow.</source>
        <translation>Huang 等人的特徵與分類器，以標註訓練，速度慢。</translation>
    </message>
    <message>
        <source>M0: the lexicon alone</source>
        <translation>M0：只用詞庫</translation>
    </message>
    <message>
        <source>M1: uniform start</source>
        <translation>M1：均勻初始值</translation>
    </message>
    <message>
        <source>M2: lexicon start</source>
        <translation>M2：詞庫初始值</translation>
    </message>
    <message>
        <source>M3: uniform start, with the loop</source>
        <translation>M3：均勻初始值，加上迭代</translation>
    </message>
    <message>
        <source>M4: lexicon start, with the loop</source>
        <translation>M4：詞庫初始值，加上迭代</translation>
    </message>
    <message>
        <source>The encoder is an optional extra and is not installed.</source>
        <translation>編碼器是選用元件，尚未安裝。</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Add a sense</source>
        <translation>新增語意</translation>
    </message>
    <message>
        <source>Rename or move {sense}</source>
        <translation>重新命名或移動「{sense}」</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>(the top level)</source>
        <translation>（頂層）</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Under:</source>
        <translation>上層語意(&amp;U)：</translation>
    </message>
    <message>
        <source>Rename the sense {old} to {new}</source>
        <translation>將語意「{old}」重新命名為「{new}」</translation>
    </message>
    <message>
        <source>Add the sense {new}</source>
        <translation>新增語意「{new}」</translation>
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
        <translation>前單元</translation>
    </message>
    <message>
        <source>second unit</source>
        <translation>後單元</translation>
    </message>
    <message>
        <source>both units</source>
        <translation>前後單元</translation>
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
        <translation>後置</translation>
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
        <translation>已審閱</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>有爭議</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>啟後</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>承前</translation>
    </message>
    <message>
        <source>either way</source>
        <translation>雙向</translation>
    </message>
    <message>
        <source>couple</source>
        <translation>成對</translation>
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
        <translation>找到 {found:,} · 抽樣 {sampled:,} · 標註 {labelled:,} · 文件 {documents:,}</translation>
    </message>
</context>
<context>
    <name>NewProjectDialog</name>
    <message>
        <source>New Project</source>
        <translation>新增專案</translation>
    </message>
    <message>
        <source>The starter lexicons (model-written) and the reference run</source>
        <translation>入門詞庫（模型撰寫）與參考估計</translation>
    </message>
    <message>
        <source>My own workbook alone</source>
        <translation>只用我自己的活頁簿</translation>
    </message>
    <message>
        <source>No entries</source>
        <translation>不含詞條</translation>
    </message>
    <message>
        <source>PDTB-3, with Progression</source>
        <translation>PDTB-3，另加遞進</translation>
    </message>
    <message>
        <source>Miltsakaki et al.: since, while, when</source>
        <translation>Miltsakaki 等人：since、while、when</translation>
    </message>
    <message>
        <source>&amp;Start from:</source>
        <translation>起始內容(&amp;S)：</translation>
    </message>
    <message>
        <source>S&amp;enses:</source>
        <translation>語意體系(&amp;E)：</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>詞庫</translation>
    </message>
    <message>
        <source>Creating {name}</source>
        <translation>正在建立 {name}</translation>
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
        <translation>新增語意(&amp;A)</translation>
    </message>
    <message>
        <source>Use the &amp;Learned Shares</source>
        <translation>採用估計的比例(&amp;L)</translation>
    </message>
    <message>
        <source>Level of the learned shares</source>
        <translation>估計比例的層級</translation>
    </message>
    <message>
        <source>at level {level}</source>
        <translation>第 {level} 層</translation>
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
        <translation>適用於(&amp;F)：</translation>
    </message>
    <message>
        <source>Senses and weights:</source>
        <translation>語意與權重：</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>備註(&amp;N)：</translation>
    </message>
    <message>
        <source>Choose at least one sense, with a weight above zero.</source>
        <translation>請至少選擇一個語意，且權重須大於零。</translation>
    </message>
    <message>
        <source>Revert the override of {form}</source>
        <translation>撤除 {form} 的裁定</translation>
    </message>
    <message>
        <source>No sense</source>
        <translation>無語意</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>The weights are scaled to add up to 100.</source>
        <translation>權重會依比例調整，使總和為 100。</translation>
    </message>
</context>
<context>
    <name>PairsPage</name>
    <message>
        <source>What the colours show</source>
        <translation>顏色代表的內容</translation>
    </message>
    <message>
        <source>Instances found</source>
        <translation>找到的用例數</translation>
    </message>
    <message>
        <source>Main sense</source>
        <translation>主要語意</translation>
    </message>
    <message>
        <source>This language has no pairs in the lexicon. Add one such as either…or.</source>
        <translation>詞庫中沒有這個語言的配對。請新增一個，例如 either…or。</translation>
    </message>
    <message>
        <source>No evidence yet: import a corpus and re-estimate.</source>
        <translation>還沒有證據：請匯入語料庫並重新估計。</translation>
    </message>
</context>
<context>
    <name>PassageView</name>
    <message>
        <source>Unit 1 is underlined; unit 2 is shaded.</source>
        <translation>單元 1 加底線，單元 2 加底色。</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>語段</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Backing up</source>
        <translation>備份</translation>
    </message>
    <message>
        <source>Downloading {name}</source>
        <translation>下載 {name}</translation>
    </message>
    <message>
        <source>Finding connectives</source>
        <translation>尋找關聯詞</translation>
    </message>
    <message>
        <source>Finding partners</source>
        <translation>尋找呼應詞</translation>
    </message>
    <message>
        <source>Fold {number} of {count}: {model}</source>
        <translation>第 {number} 折，共 {count} 折：{model}</translation>
    </message>
    <message>
        <source>Labelling: round {number}</source>
        <translation>標註：第 {number} 輪</translation>
    </message>
    <message>
        <source>Loading the encoder</source>
        <translation>載入編碼器</translation>
    </message>
    <message>
        <source>Looking for cached vectors</source>
        <translation>尋找快取的向量</translation>
    </message>
    <message>
        <source>Reading instances</source>
        <translation>讀取用例</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>讀取標註</translation>
    </message>
    <message>
        <source>Reading the run</source>
        <translation>讀取估計</translation>
    </message>
    <message>
        <source>Reading the runs</source>
        <translation>讀取歷次估計</translation>
    </message>
    <message>
        <source>Reading the sample</source>
        <translation>讀取樣本</translation>
    </message>
    <message>
        <source>Reading the sentences</source>
        <translation>讀取句子</translation>
    </message>
    <message>
        <source>Reading with the encoder</source>
        <translation>以編碼器讀取</translation>
    </message>
    <message>
        <source>Reading {name}</source>
        <translation>讀取 {name}</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>評分</translation>
    </message>
    <message>
        <source>Searching for cost and gamma</source>
        <translation>搜尋 cost 與 gamma 參數</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在啟動</translation>
    </message>
    <message>
        <source>Storing the run</source>
        <translation>儲存估計</translation>
    </message>
    <message>
        <source>Storing {name}</source>
        <translation>儲存 {name}</translation>
    </message>
    <message>
        <source>Tagging words</source>
        <translation>標註詞性</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Training the SVM</source>
        <translation>訓練 SVM</translation>
    </message>
    <message>
        <source>Weighing the evidence</source>
        <translation>權衡證據</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>寫入</translation>
    </message>
    <message>
        <source>Writing {name}</source>
        <translation>寫入 {name}</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>建立專案</translation>
    </message>
    <message>
        <source>Add the starter lexicon</source>
        <translation>加入入門詞庫</translation>
    </message>
    <message>
        <source>Add the senses of {name}</source>
        <translation>加入 {name} 的語意</translation>
    </message>
    <message>
        <source>Add the thesaurus word list {name}</source>
        <translation>新增同義詞詞表 {name}</translation>
    </message>
    <message>
        <source>Add the positive word list {name}</source>
        <translation>新增正面詞詞表 {name}</translation>
    </message>
    <message>
        <source>Add the negative word list {name}</source>
        <translation>新增負面詞詞表 {name}</translation>
    </message>
    <message>
        <source>Remove the thesaurus word list</source>
        <translation>移除同義詞詞表</translation>
    </message>
    <message>
        <source>Remove the positive word list</source>
        <translation>移除正面詞詞表</translation>
    </message>
    <message>
        <source>Remove the negative word list</source>
        <translation>移除負面詞詞表</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>匯入 {name}</translation>
    </message>
    <message>
        <source>Take back answers by {names}</source>
        <translation>收回 {names} 的答案</translation>
    </message>
    <message>
        <source>Undo: {edit}</source>
        <translation>復原：{edit}</translation>
    </message>
    <message>
        <source>Redo: {edit}</source>
        <translation>重做：{edit}</translation>
    </message>
    <message>
        <source>A sense needs a name.</source>
        <translation>請為語意命名。</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Connectives in the comparison</source>
        <translation>比較中的關聯詞</translation>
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
        <translation>清單</translation>
    </message>
    <message>
        <source>Most Ambiguous</source>
        <translation>歧義最高</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相近詞</translation>
    </message>
    <message>
        <source>Find a connective</source>
        <translation>尋找關聯詞</translation>
    </message>
    <message>
        <source>Either script, pinyin or gloss</source>
        <translation>繁體、簡體、拼音或釋義</translation>
    </message>
    <message>
        <source>Connectives to choose from</source>
        <translation>可選的關聯詞</translation>
    </message>
    <message>
        <source>A comparison holds up to eight connectives. Remove one first.</source>
        <translation>一次最多比較八個關聯詞，請先移除一個。</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>餘弦相似度</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>次要</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>關聯詞</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>估計分布</translation>
    </message>
    <message>
        <source>Nothing matches. Try a shorter search.</source>
        <translation>沒有符合的項目，請縮短搜尋文字。</translation>
    </message>
    <message>
        <source>Synonym candidates for {connective}, by the cosine of their finer senses.</source>
        <translation>{connective} 的候選近義詞，依下層語意分布的餘弦相似度排序。</translation>
    </message>
    <message>
        <source>{connective} has no evidence to find neighbours by. Select another above.</source>
        <translation>{connective} 沒有證據，無法尋找相近詞。請在上方另選一個。</translation>
    </message>
    <message>
        <source>Choose a connective to see its neighbours.</source>
        <translation>選擇關聯詞，即可查看相近詞。</translation>
    </message>
    <message>
        <source>Click one to add or remove it.</source>
        <translation>點選即可加入或移除。</translation>
    </message>
    <message>
        <source>The lexicon is empty. Add or import entries first.</source>
        <translation>詞庫是空的，請先新增或匯入詞條。</translation>
    </message>
</context>
<context>
    <name>PinsDialog</name>
    <message>
        <source>Unpin an example of {connective}</source>
        <translation>取消釘選 {connective} 的例句</translation>
    </message>
    <message>
        <source>Pin an example of {connective}</source>
        <translation>釘選 {connective} 的例句</translation>
    </message>
    <message>
        <source>Pinned examples of {connective}</source>
        <translation>{connective} 的釘選例句</translation>
    </message>
    <message>
        <source>Pinned examples</source>
        <translation>釘選例句</translation>
    </message>
    <message>
        <source>Nothing is pinned yet. Select a sentence and press P.</source>
        <translation>還沒有釘選任何例句。請選取句子後按 P。</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>取消釘選(&amp;U)</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>What</source>
        <translation>對象</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Will be</source>
        <translation>將改為</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>不會有任何變更。</translation>
    </message>
    <message>
        <source>Changes: {count:,}. One Undo takes them all back.</source>
        <translation>共 {count:,} 項變更，復原一次即可全部取消。</translation>
    </message>
    <message>
        <source>⚠ Clashes with later work, which stays as it is: {count:,}.</source>
        <translation>⚠ 有 {count:,} 項與之後的編輯衝突，將維持不變。</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>匯入 {file}</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>詞條</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>欄位(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sense Names</source>
        <translation>語意名稱(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>結果(&amp;R)</translation>
    </message>
    <message>
        <source>Rows that could not be read</source>
        <translation>無法讀取的列</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>This Is a Corpus</source>
        <translation>這是語料庫</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在讀取…</translation>
    </message>
    <message>
        <source>Entries: {entries}. Without a sense: {unassigned}. Cells that could not be read: {problems}.</source>
        <translation>詞條：{entries} 個。沒有語意：{unassigned} 個。無法讀取的儲存格：{problems} 個。</translation>
    </message>
    <message>
        <source>No connectives were found. Choose the column that holds them.</source>
        <translation>找不到關聯詞。請選擇關聯詞所在的欄位。</translation>
    </message>
</context>
<context>
    <name>Projects</name>
    <message>
        <source>dclex projects (*.dclex)</source>
        <translation>dclex 專案 (*.dclex)</translation>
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
        <translation>關聯詞</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>匯出時</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>專案中</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>檔案中</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>no sense</source>
        <translation>無語意</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已刪除</translation>
    </message>
</context>
<context>
    <name>PublicDataDialog</name>
    <message>
        <source>Get Public Data</source>
        <translation>取得公開資料</translation>
    </message>
    <message>
        <source>These are downloaded from GitHub, and each file is checked against its known hash. Credit the authors in whatever you publish from them.</source>
        <translation>這些資料從 GitHub 下載，每個檔案都會以已知的雜湊值驗證。發表相關成果時，請註明原作者。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下載(&amp;D)</translation>
    </message>
    <message>
        <source>ted16: 16 Chinese TED talks with labelled discourse relations</source>
        <translation>ted16：16 場中文 TED 演講，附篇章關係標註</translation>
    </message>
    <message>
        <source>NTUSD: positive and negative Chinese words, for the paper&apos;s models</source>
        <translation>NTUSD：中文正面詞與負面詞，供論文的模型使用</translation>
    </message>
    <message>
        <source>By {authors}. Licence: {licence}. {source}</source>
        <translation>作者：{authors}。授權：{licence}。{source}</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>The public data is in the project. Re-estimate to see it in the charts.</source>
        <translation>公開資料已加入專案。重新估計後就會顯示在圖表中。</translation>
    </message>
    <message>
        <source>Getting public data</source>
        <translation>正在取得公開資料</translation>
    </message>
</context>
<context>
    <name>RemoveDialog</name>
    <message>
        <source>Remove the sense {sense}</source>
        <translation>移除語意「{sense}」</translation>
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
        <translation>補標遺漏的關聯詞</translation>
    </message>
    <message>
        <source>Repair the instance</source>
        <translation>修正用例</translation>
    </message>
    <message>
        <source>The lexicon lacks this connective: add it as a draft</source>
        <translation>詞庫未收這個關聯詞：新增為草稿</translation>
    </message>
    <message>
        <source>Mark as the &amp;connective</source>
        <translation>標為關聯詞(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add as a part or partner</source>
        <translation>加為成分或呼應詞(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove the part</source>
        <translation>移除這個成分(&amp;R)</translation>
    </message>
    <message>
        <source>Mark as unit &amp;1</source>
        <translation>標為單元 &amp;1</translation>
    </message>
    <message>
        <source>Mark as unit &amp;2</source>
        <translation>標為單元 &amp;2</translation>
    </message>
    <message>
        <source>Connective</source>
        <translation>關聯詞</translation>
    </message>
    <message>
        <source>Unit 1</source>
        <translation>單元 1</translation>
    </message>
    <message>
        <source>Unit 2</source>
        <translation>單元 2</translation>
    </message>
    <message>
        <source>&amp;Position</source>
        <translation>位置(&amp;P)</translation>
    </message>
    <message>
        <source>Select some text, then say what it is.</source>
        <translation>請先選取文字，再指明它是什麼。</translation>
    </message>
    <message>
        <source>Repair an instance of {connective}</source>
        <translation>修正 {connective} 的用例</translation>
    </message>
    <message>
        <source>Mark a missed {connective}</source>
        <translation>補標遺漏的 {connective}</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Experiment</source>
        <translation>實驗</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>儲存圖表…</translation>
    </message>
    <message>
        <source>All experiments</source>
        <translation>所有實驗</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
    </message>
    <message>
        <source>By sense</source>
        <translation>依語意</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩陣</translation>
    </message>
    <message>
        <source>By connective</source>
        <translation>依關聯詞</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>餘弦相似度</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>輪次</translation>
    </message>
    <message>
        <source>Features and senses</source>
        <translation>特徵與語意</translation>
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
        <translation>依位置</translation>
    </message>
    <message>
        <source>Go &amp;through the skipped ones</source>
        <translation>重看略過的句子(&amp;T)</translation>
    </message>
    <message>
        <source>Review needs sentences from a corpus. Add one, then re-estimate.</source>
        <translation>審閱需要語料庫中的句子。請新增語料庫，再重新估計。</translation>
    </message>
    <message>
        <source>Corpora…</source>
        <translation>語料庫…</translation>
    </message>
    <message>
        <source>Re-estimate…</source>
        <translation>重新估計…</translation>
    </message>
    <message>
        <source>Choosing the sentences whose labels would help most…</source>
        <translation>正在挑選最值得標註的句子…</translation>
    </message>
    <message>
        <source>Nothing is left to label here. Choose another connective, or add a corpus.</source>
        <translation>這裡已沒有可標註的句子。請選擇其他關聯詞，或新增語料庫。</translation>
    </message>
    <message>
        <source>{labelled} labelled, {skipped} skipped</source>
        <translation>已標註 {labelled} 句，略過 {skipped} 句</translation>
    </message>
    <message>
        <source>Now the second sense.</source>
        <translation>請選擇第二個語意。</translation>
    </message>
    <message>
        <source>Choose the first of two senses.</source>
        <translation>請選擇兩個語意中的第一個。</translation>
    </message>
    <message>
        <source>You said: {answer}. Another key changes it.</source>
        <translation>您的標註：{answer}。按其他鍵即可更改。</translation>
    </message>
    <message>
        <source>Press a sense&apos;s key, or click it.</source>
        <translation>請按語意對應的按鍵，或直接點選。</translation>
    </message>
</context>
<context>
    <name>RoundsPage</name>
    <message>
        <source>Rounds</source>
        <translation>輪次</translation>
    </message>
    <message>
        <source>Label changes by round</source>
        <translation>各輪的標註變動</translation>
    </message>
    <message>
        <source>In {model}, Algorithm 1 relabels until under 1% of labels change.</source>
        <translation>在 {model} 中，演算法 1 會反覆重新標註，直到變動的標註少於 1%。</translation>
    </message>
    <message>
        <source>Only m3 and m4 work in rounds. Run one of them to see its labels settle.</source>
        <translation>只有 m3 和 m4 會分輪迭代。執行其中之一，即可查看標註如何收斂。</translation>
    </message>
</context>
<context>
    <name>RoundsPlot</name>
    <message>
        <source>Round</source>
        <translation>輪次</translation>
    </message>
    <message>
        <source>Labels changed (%)</source>
        <translation>標註變動 (%)</translation>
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
        <translation>補標遺漏的關聯詞…</translation>
    </message>
    <message>
        <source>Pin to its entry</source>
        <translation>釘選至詞條</translation>
    </message>
    <message>
        <source>Pinned examples…</source>
        <translation>釘選例句…</translation>
    </message>
    <message>
        <source>Copy the sentence</source>
        <translation>複製句子</translation>
    </message>
</context>
<context>
    <name>RunChooser</name>
    <message>
        <source>Evidence</source>
        <translation>證據</translation>
    </message>
    <message>
        <source>None yet: import a corpus and re-estimate</source>
        <translation>尚無證據：請匯入語料庫並重新估計</translation>
    </message>
    <message>
        <source>Re-estimate…</source>
        <translation>重新估計…</translation>
    </message>
    <message>
        <source>Evidence:</source>
        <translation>證據：</translation>
    </message>
    <message>
        <source>Deleting the run</source>
        <translation>正在刪除估計</translation>
    </message>
    <message>
        <source>Delete the run {run}? Entries, overrides and labels stay. This cannot be undone.</source>
        <translation>要刪除估計「{run}」嗎？詞條、裁定和標註都會保留。這個動作無法復原。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Adding the reference run</source>
        <translation>正在加入參考估計</translation>
    </message>
</context>
<context>
    <name>SavedMenu</name>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Save This Comparison…</source>
        <translation>儲存這組比較…</translation>
    </message>
    <message>
        <source>Save Comparison</source>
        <translation>儲存比較</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名稱：</translation>
    </message>
    <message>
        <source>Save the comparison {name}</source>
        <translation>儲存比較「{name}」</translation>
    </message>
    <message>
        <source>Delete the comparison {name}</source>
        <translation>刪除比較「{name}」</translation>
    </message>
</context>
<context>
    <name>ScopeBar</name>
    <message>
        <source>&amp;Hide suggestions</source>
        <translation>隱藏建議(&amp;H)</translation>
    </message>
    <message>
        <source>Label blind: hide the model&apos;s suggestions and the chart</source>
        <translation>盲標：隱藏模型的建議與圖表</translation>
    </message>
    <message>
        <source>&amp;Connective</source>
        <translation>關聯詞(&amp;C)</translation>
    </message>
    <message>
        <source>Sense &amp;level</source>
        <translation>語意層級(&amp;L)</translation>
    </message>
    <message>
        <source>Whole lexicon</source>
        <translation>整個詞庫</translation>
    </message>
    <message>
        <source>{level} ({count} senses)</source>
        <translation>{level}（{count} 個語意）</translation>
    </message>
    <message>
        <source>This run found no “{form}”.</source>
        <translation>這次估計沒有找到「{form}」。</translation>
    </message>
</context>
<context>
    <name>SendingPage</name>
    <message>
        <source>Names, with commas between them</source>
        <translation>姓名，以逗號分隔</translation>
    </message>
    <message>
        <source>All; or name some, with commas between them</source>
        <translation>全部；或列出幾個，以逗號分隔</translation>
    </message>
    <message>
        <source>All sentences</source>
        <translation>所有句子</translation>
    </message>
    <message>
        <source>Sentences that nobody has labelled</source>
        <translation>還沒有人標註的句子</translation>
    </message>
    <message>
        <source>Sentences that somebody has labelled</source>
        <translation>已有人標註的句子</translation>
    </message>
    <message>
        <source>&amp;Write sheets…</source>
        <translation>產生標註表(&amp;W)…</translation>
    </message>
    <message>
        <source>Each annotator gets the same random sample as an Excel workbook, with the connective marked, drop-down lists and the senses&apos; definitions. It shows nothing of what the lexicon or the model thinks.</source>
        <translation>每位標註者會拿到相同的隨機樣本。標註表是 Excel 活頁簿，已標出關聯詞，並附下拉式清單和語意定義，不會透露詞庫或模型的判斷。</translation>
    </message>
    <message>
        <source>Run:</source>
        <translation>估計：</translation>
    </message>
    <message>
        <source>&amp;Annotators:</source>
        <translation>標註者(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Connectives:</source>
        <translation>關聯詞(&amp;C)：</translation>
    </message>
    <message>
        <source>Se&amp;ntences:</source>
        <translation>句數(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Drawn from:</source>
        <translation>抽樣範圍(&amp;D)：</translation>
    </message>
    <message>
        <source>Senses &amp;offered:</source>
        <translation>可選的語意(&amp;O)：</translation>
    </message>
    <message>
        <source>None with sentences. Import a corpus and re-estimate first.</source>
        <translation>沒有保留句子的估計。請先匯入語料庫並重新估計。</translation>
    </message>
    <message>
        <source>of each</source>
        <translation>句（每個關聯詞）</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>句（總計）</translation>
    </message>
    <message>
        <source>Folder for the sheets</source>
        <translation>存放標註表的資料夾</translation>
    </message>
    <message>
        <source>Writing annotation sheets</source>
        <translation>正在產生標註表</translation>
    </message>
    <message>
        <source>Sentences on each sheet: {count}. When the sheets are filled in, choose Take back sheets.</source>
        <translation>每份標註表有 {count} 句。填寫完畢後，請按「收回標註表」。</translation>
    </message>
</context>
<context>
    <name>SenseChart</name>
    <message>
        <source>Chart of senses</source>
        <translation>語意分布圖</translation>
    </message>
    <message>
        <source>Click for its finer senses.</source>
        <translation>點選即可查看下層語意。</translation>
    </message>
    <message>
        <source>Save Figure…</source>
        <translation>儲存圖表…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>複製圖表</translation>
    </message>
    <message>
        <source>Finer Senses of {sense}</source>
        <translation>「{sense}」的下層語意</translation>
    </message>
    <message>
        <source>Coarser Senses</source>
        <translation>上層語意</translation>
    </message>
</context>
<context>
    <name>SenseChooser</name>
    <message>
        <source>Sense</source>
        <translation>語意</translation>
    </message>
</context>
<context>
    <name>SenseForm</name>
    <message>
        <source>Separate them with semicolons</source>
        <translation>以分號分隔</translation>
    </message>
    <message>
        <source>Imports accept these names. Former names keep older labels and runs valid.</source>
        <translation>匯入時也接受這些名稱。保留舊名稱，先前的標註和估計才會繼續有效。</translation>
    </message>
    <message>
        <source>C&amp;hinese name:</source>
        <translation>中文名稱(&amp;H)：</translation>
    </message>
    <message>
        <source>A&amp;bbreviation:</source>
        <translation>縮寫(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Other names:</source>
        <translation>其他名稱(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Definition:</source>
        <translation>定義(&amp;D)：</translation>
    </message>
    <message>
        <source>Substitution &amp;test:</source>
        <translation>替換測試(&amp;T)：</translation>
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
        <translation>語意的定義</translation>
    </message>
</context>
<context>
    <name>SenseList</name>
    <message>
        <source>Key</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建議</translation>
    </message>
    <message>
        <source>Substitution test</source>
        <translation>替換測試</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>語意</translation>
    </message>
</context>
<context>
    <name>SensePage</name>
    <message>
        <source>Sense names</source>
        <translation>語意名稱</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>檔案中</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>解讀為</translation>
    </message>
    <message>
        <source>no sense</source>
        <translation>無語意</translation>
    </message>
    <message>
        <source>a new sense of that name</source>
        <translation>同名的新語意</translation>
    </message>
    <message>
        <source>Read the selected name &amp;as:</source>
        <translation>將選取的名稱解讀為(&amp;A)：</translation>
    </message>
    <message>
        <source>{sense} (new)</source>
        <translation>{sense}（新）</translation>
    </message>
    <message>
        <source>By sense</source>
        <translation>依語意</translation>
    </message>
    <message>
        <source>Huang et al.&apos;s Table 3. The average weighs each sense by its instances.</source>
        <translation>對應 Huang 等人的表 3。平均值依各語意的用例數加權。</translation>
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
        <translation>關聯詞以一個事件為另一個事件定出時間，不含因果意味。</translation>
    </message>
    <message>
        <source>You can put in &quot;at the time that&quot; or &quot;from the time that&quot; (當…的時候, 自從), but not &quot;because&quot; (因為).</source>
        <translation>可插入「當…的時候」或「自從」(at / from the time that)，但不能插入「因為」(because)。</translation>
    </message>
    <message>
        <source>One situation explains the other, and the connective says nothing about time.</source>
        <translation>一個事件解釋另一個事件，關聯詞不涉及時間。</translation>
    </message>
    <message>
        <source>You can put in &quot;because&quot; (因為), but no connective of time.</source>
        <translation>可插入「因為」(because)，但不能插入表時間的關聯詞。</translation>
    </message>
    <message>
        <source>One situation both dates the other and brings it about.</source>
        <translation>一個事件既為另一個事件定出時間，又是它的起因。</translation>
    </message>
    <message>
        <source>Both &quot;after&quot; (之後) and &quot;because&quot; (因為) fit.</source>
        <translation>「之後」(after) 和「因為」(because) 都適用。</translation>
    </message>
    <message>
        <source>Arg1 holds in those cases in which Arg2 does.</source>
        <translation>在 Arg2 成立的情況下，Arg1 就成立。</translation>
    </message>
    <message>
        <source>You can put in &quot;if&quot; (如果), but not &quot;because&quot; (因為).</source>
        <translation>可插入「如果」(if)，但不能插入「因為」(because)。</translation>
    </message>
    <message>
        <source>Arg1 goes against what Arg2 would lead you to expect.</source>
        <translation>Arg1 違反 Arg2 所引發的預期。</translation>
    </message>
    <message>
        <source>You can put in &quot;although&quot; (雖然).</source>
        <translation>可插入「雖然」(although)。</translation>
    </message>
    <message>
        <source>Two things are measured on the same point, without being opposites.</source>
        <translation>就同一方面比較兩者，但兩者並不對立。</translation>
    </message>
    <message>
        <source>You can put in &quot;and, for comparison,&quot; (相比之下), but not &quot;on the contrary&quot; (相反地).</source>
        <translation>可插入「相比之下」(for comparison)，但不能插入「相反地」(on the contrary)。</translation>
    </message>
    <message>
        <source>Two comparable things are given opposite values, and neither is a surprise.</source>
        <translation>兩個可比的對象情況相反，且都不出人意料。</translation>
    </message>
    <message>
        <source>You can put in &quot;whereas&quot; (而), but not &quot;although&quot; (雖然).</source>
        <translation>可插入「而」(whereas)，但不能插入「雖然」(although)。</translation>
    </message>
    <message>
        <source>The two situations are related by when they happen.</source>
        <translation>兩個事件因發生的時間而相關。</translation>
    </message>
    <message>
        <source>You can put in &quot;while&quot; or &quot;after&quot; (當…的時候, 之後), and time is all that it adds.</source>
        <translation>可插入「當…的時候」或「之後」(while, after)，且只增添時間義。</translation>
    </message>
    <message>
        <source>The two situations overlap in time.</source>
        <translation>兩個事件在時間上重疊。</translation>
    </message>
    <message>
        <source>You can put in &quot;at the same time as&quot; (當…的時候).</source>
        <translation>可插入「當…的時候」(at the same time as)。</translation>
    </message>
    <message>
        <source>One situation happens earlier than the other.</source>
        <translation>一個事件先於另一個事件發生。</translation>
    </message>
    <message>
        <source>You can put in &quot;then&quot; or &quot;after&quot; (然後, 之後).</source>
        <translation>可插入「然後」或「之後」(then, after)。</translation>
    </message>
    <message>
        <source>The situation in Arg1 happens earlier than the one in Arg2.</source>
        <translation>Arg1 的事件先於 Arg2 的事件發生。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;before&quot; or &quot;then&quot; (然後).</source>
        <translation>可用「然後」(before, then) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The situation in Arg1 happens later than the one in Arg2.</source>
        <translation>Arg1 的事件晚於 Arg2 的事件發生。</translation>
    </message>
    <message>
        <source>You can mark Arg2 with &quot;after&quot; (之後).</source>
        <translation>可用「之後」(after) 標示 Arg2。</translation>
    </message>
    <message>
        <source>One situation is a cause, a condition or a goal of the other.</source>
        <translation>一個事件是另一個事件的原因、條件或目的。</translation>
    </message>
    <message>
        <source>You can put in &quot;because&quot;, &quot;if&quot; or &quot;so that&quot; (因為, 如果, 為了).</source>
        <translation>可插入「因為」、「如果」或「為了」(because, if, so that)。</translation>
    </message>
    <message>
        <source>Both situations are presented as holding, and one brings about or explains the other.</source>
        <translation>兩個事件都作為事實陳述，其中一個導致或解釋另一個。</translation>
    </message>
    <message>
        <source>You can put in &quot;because&quot; or &quot;so&quot; (因為, 所以).</source>
        <translation>可插入「因為」或「所以」(because, so)。</translation>
    </message>
    <message>
        <source>Arg2 gives the cause or explanation of Arg1.</source>
        <translation>Arg2 說明 Arg1 的原因或理由。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;because&quot; (因為).</source>
        <translation>可用「因為」(because) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 gives what follows from Arg1.</source>
        <translation>Arg2 說明 Arg1 的結果。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;as a result&quot; (因此).</source>
        <translation>可用「因此」(as a result) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg1 keeps the situation in Arg2 from happening.</source>
        <translation>Arg1 使 Arg2 的事件無法發生。</translation>
    </message>
    <message>
        <source>You can reword Arg2 with &quot;so … not&quot; (以致無法).</source>
        <translation>可用「以致無法」(so … not) 改寫 Arg2。</translation>
    </message>
    <message>
        <source>One situation is only supposed, and the other holds if it does.</source>
        <translation>一個事件只是假設；它若成立，另一個事件就成立。</translation>
    </message>
    <message>
        <source>Arg1 is the condition and Arg2 is what would follow.</source>
        <translation>Arg1 是條件，Arg2 是隨之而來的結果。</translation>
    </message>
    <message>
        <source>You can reword Arg1 with &quot;if&quot; (只要).</source>
        <translation>可用「只要」(if) 改寫 Arg1。</translation>
    </message>
    <message>
        <source>Arg2 is the condition and Arg1 is what would follow.</source>
        <translation>Arg2 是條件，Arg1 是隨之而來的結果。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;if&quot; (如果).</source>
        <translation>可用「如果」(if) 引出 Arg2。</translation>
    </message>
    <message>
        <source>One situation holds if the other fails to.</source>
        <translation>一個事件若不成立，另一個事件就成立。</translation>
    </message>
    <message>
        <source>You can put in &quot;unless&quot; or &quot;otherwise&quot; (除非, 否則).</source>
        <translation>可插入「除非」或「否則」(unless, otherwise)。</translation>
    </message>
    <message>
        <source>Arg2 is what follows if Arg1 does not hold.</source>
        <translation>Arg2 是 Arg1 不成立時的結果。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;otherwise&quot; (否則).</source>
        <translation>可用「否則」(otherwise) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg1 is what follows if Arg2 does not hold.</source>
        <translation>Arg1 是 Arg2 不成立時的結果。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;unless&quot; (除非).</source>
        <translation>可用「除非」(unless) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Someone brings about one situation with the aim of achieving the other.</source>
        <translation>某人促成一個事件，是為了實現另一個事件。</translation>
    </message>
    <message>
        <source>You can put in &quot;in order to&quot; (為了).</source>
        <translation>可插入「為了」(in order to)。</translation>
    </message>
    <message>
        <source>Arg1 is the aim and Arg2 is what is done to reach it.</source>
        <translation>Arg1 是目的，Arg2 是為此採取的行動。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;to that end&quot; (為此).</source>
        <translation>可用「為此」(to that end) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 is the aim and Arg1 is what is done to reach it.</source>
        <translation>Arg2 是目的，Arg1 是為此採取的行動。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;so that&quot; (以便).</source>
        <translation>可用「以便」(so that) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The two situations are set side by side to bring out a difference, a surprise or a likeness.</source>
        <translation>將兩個事件並舉，以凸顯差異、意外或相似之處。</translation>
    </message>
    <message>
        <source>You can put in &quot;but&quot; or &quot;similarly&quot; (但是, 同樣地).</source>
        <translation>可插入「但是」或「同樣地」(but, similarly)。</translation>
    </message>
    <message>
        <source>One situation leads you to expect something that the other denies.</source>
        <translation>一個事件引發某種預期，另一個事件否定了這個預期。</translation>
    </message>
    <message>
        <source>You can put in &quot;although&quot; or &quot;nevertheless&quot; (雖然, 儘管如此).</source>
        <translation>可插入「雖然」或「儘管如此」(although, nevertheless)。</translation>
    </message>
    <message>
        <source>Arg2 raises an expectation and Arg1 denies it.</source>
        <translation>Arg2 引發預期，Arg1 加以否定。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;even though&quot; (儘管).</source>
        <translation>可用「儘管」(even though) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg1 raises an expectation and Arg2 denies it.</source>
        <translation>Arg1 引發預期，Arg2 加以否定。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;nevertheless&quot; (然而).</source>
        <translation>可用「然而」(nevertheless) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The two situations differ on a shared point, and neither makes the other surprising.</source>
        <translation>兩個事件在同一方面有所不同，但都不使對方顯得意外。</translation>
    </message>
    <message>
        <source>You can put in &quot;whereas&quot; or &quot;by contrast&quot; (而, 相比之下).</source>
        <translation>可插入「而」或「相比之下」(whereas, by contrast)。</translation>
    </message>
    <message>
        <source>The two situations are presented as alike.</source>
        <translation>兩個事件被說成彼此相似。</translation>
    </message>
    <message>
        <source>You can put in &quot;similarly&quot; or &quot;just as&quot; (同樣地, 正如).</source>
        <translation>可插入「同樣地」或「正如」(similarly, just as)。</translation>
    </message>
    <message>
        <source>One unit carries the other further by adding to it, spelling it out or giving an alternative.</source>
        <translation>一個單元以補充、詳述或提出其他選項的方式，延續另一個單元。</translation>
    </message>
    <message>
        <source>You can put in &quot;also&quot;, &quot;for example&quot; or &quot;or&quot; (此外, 例如, 或者).</source>
        <translation>可插入「此外」、「例如」或「或者」(also, for example, or)。</translation>
    </message>
    <message>
        <source>The two situations make the same kind of contribution to a larger point.</source>
        <translation>兩個事件對同一個更大的論點有相同的作用。</translation>
    </message>
    <message>
        <source>You can put in &quot;in addition&quot; (此外).</source>
        <translation>可插入「此外」(in addition)。</translation>
    </message>
    <message>
        <source>The two situations are alternatives, of which one or both may hold.</source>
        <translation>兩個事件互為選項，可以只成立一個，也可以都成立。</translation>
    </message>
    <message>
        <source>You can put in &quot;or&quot; (或者).</source>
        <translation>可插入「或者」(or)。</translation>
    </message>
    <message>
        <source>The two units describe the same situation in different words.</source>
        <translation>兩個單元用不同的說法描述同一個事件。</translation>
    </message>
    <message>
        <source>You can put in &quot;in other words&quot; (換句話說).</source>
        <translation>可插入「換句話說」(in other words)。</translation>
    </message>
    <message>
        <source>One unit makes a general claim and the other names a case that it leaves out.</source>
        <translation>一個單元作出概括陳述，另一個單元指出例外。</translation>
    </message>
    <message>
        <source>You can put in &quot;except that&quot; (只是, 除此之外).</source>
        <translation>可插入「只是」或「除此之外」(except that)。</translation>
    </message>
    <message>
        <source>Arg1 is the case that the claim in Arg2 leaves out.</source>
        <translation>Arg1 是 Arg2 所作陳述的例外。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;apart from that&quot; (除此之外).</source>
        <translation>可用「除此之外」(apart from that) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 is the case that the claim in Arg1 leaves out.</source>
        <translation>Arg2 是 Arg1 所作陳述的例外。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;except that&quot; (只是).</source>
        <translation>可用「只是」(except that) 引出 Arg2。</translation>
    </message>
    <message>
        <source>One unit says something general and the other gives a case of it.</source>
        <translation>一個單元作出概括陳述，另一個單元舉出實例。</translation>
    </message>
    <message>
        <source>You can put in &quot;for example&quot; (例如).</source>
        <translation>可插入「例如」(for example)。</translation>
    </message>
    <message>
        <source>Arg1 is one case of what Arg2 says in general.</source>
        <translation>Arg1 是 Arg2 所概括情況的一個實例。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;more generally&quot; (推而廣之).</source>
        <translation>可用「推而廣之」(more generally) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 is one case of what Arg1 says in general.</source>
        <translation>Arg2 是 Arg1 所概括情況的一個實例。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;for instance&quot; (比如).</source>
        <translation>可用「比如」(for instance) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The two units describe one situation, one more fully than the other.</source>
        <translation>兩個單元描述同一個事件，一詳一略。</translation>
    </message>
    <message>
        <source>You can put in &quot;specifically&quot; or &quot;in short&quot; (具體來說, 總之).</source>
        <translation>可插入「具體來說」或「總之」(specifically, in short)。</translation>
    </message>
    <message>
        <source>Arg1 gives the details and Arg2 sums them up.</source>
        <translation>Arg1 給出細節，Arg2 加以總結。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;in short&quot; (總之).</source>
        <translation>可用「總之」(in short) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 spells out what Arg1 says briefly.</source>
        <translation>Arg2 詳述 Arg1 簡略提及的內容。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;specifically&quot; (具體來說).</source>
        <translation>可用「具體來說」(specifically) 引出 Arg2。</translation>
    </message>
    <message>
        <source>One unit says how the situation in the other comes about.</source>
        <translation>一個單元說明另一個單元的事件如何實現。</translation>
    </message>
    <message>
        <source>You can put in &quot;by&quot; or &quot;thereby&quot; (透過, 藉此).</source>
        <translation>可插入「透過」或「藉此」(by, thereby)。</translation>
    </message>
    <message>
        <source>Arg1 says how Arg2 comes about.</source>
        <translation>Arg1 說明 Arg2 如何實現。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;thereby&quot; (藉此).</source>
        <translation>可用「藉此」(thereby) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 says how Arg1 comes about.</source>
        <translation>Arg2 說明 Arg1 如何實現。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;by&quot; (藉由).</source>
        <translation>可用「藉由」(by) 引出 Arg2。</translation>
    </message>
    <message>
        <source>One alternative is ruled out and the other takes its place.</source>
        <translation>排除一個選項，由另一個選項取而代之。</translation>
    </message>
    <message>
        <source>You can put in &quot;instead&quot; or &quot;instead of&quot; (而是, 而不是).</source>
        <translation>可插入「而是」或「而不是」(instead, instead of)。</translation>
    </message>
    <message>
        <source>Arg1 is what holds in place of the rejected Arg2.</source>
        <translation>Arg2 被排除，成立的是 Arg1。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;instead of&quot; (而不是).</source>
        <translation>可用「而不是」(instead of) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 is what holds in place of the rejected Arg1.</source>
        <translation>Arg1 被排除，成立的是 Arg2。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;instead&quot; (而是).</source>
        <translation>可用「而是」(instead) 引出 Arg2。</translation>
    </message>
    <message>
        <source>The two situations point the same way, and one goes a step further than the other.</source>
        <translation>兩個事件方向一致，其中一個更進一層。</translation>
    </message>
    <message>
        <source>You can put in &quot;not only … but even&quot; (不但…而且, 甚至).</source>
        <translation>可插入「不但…而且」或「甚至」(not only … but even)。</translation>
    </message>
    <message>
        <source>Arg1 goes a step further than Arg2.</source>
        <translation>Arg1 比 Arg2 更進一層。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;not just&quot; (不只是).</source>
        <translation>可用「不只是」(not just) 引出 Arg2。</translation>
    </message>
    <message>
        <source>Arg2 goes a step further than Arg1.</source>
        <translation>Arg2 比 Arg1 更進一層。</translation>
    </message>
    <message>
        <source>You can introduce Arg2 with &quot;what is more&quot; (甚至).</source>
        <translation>可用「甚至」(what is more) 引出 Arg2。</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Undone: {edit}</source>
        <translation>已復原：{edit}</translation>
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
        <translation>讀取這個工作表(&amp;D)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>檔案的前幾列</translation>
    </message>
    <message>
        <source>Shee&amp;t:</source>
        <translation>工作表(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Header row:</source>
        <translation>標題列(&amp;H)：</translation>
    </message>
    <message>
        <source>What column {name} holds</source>
        <translation>{name} 欄的內容</translation>
    </message>
</context>
<context>
    <name>TextEditor</name>
    <message>
        <source>Text to classify</source>
        <translation>要分類的文字</translation>
    </message>
    <message>
        <source>Type or paste text here, or open a file. It is classified as you pause.</source>
        <translation>在這裡輸入或貼上文字，或開啟檔案。停止輸入時就會自動分類。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Lexicon</source>
        <translation>詞庫</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>審閱</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>實驗</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>⚠ Left as it is: edited again since</source>
        <translation>⚠ 維持不變：之後又編輯過</translation>
    </message>
    <message>
        <source>⚠ Left as it is: deleted or renamed since</source>
        <translation>⚠ 維持不變：之後已刪除或重新命名</translation>
    </message>
    <message>
        <source>⚠ Left as it is: another entry has this spelling</source>
        <translation>⚠ 維持不變：另一個詞條已使用這個詞形</translation>
    </message>
    <message>
        <source>⚠ Left as it is: later work depends on it</source>
        <translation>⚠ 維持不變：之後的編輯用到了它</translation>
    </message>
    <message>
        <source>⚠ Left as it is: its old sense is gone</source>
        <translation>⚠ 維持不變：原來的語意已不存在</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>詞條</translation>
    </message>
    <message>
        <source>override</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>label by {annotator}</source>
        <translation>{annotator} 的標註</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>a deleted entry</source>
        <translation>已刪除的詞條</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>not a connective</source>
        <translation>非關聯詞</translation>
    </message>
    <message>
        <source>spelling</source>
        <translation>詞形</translation>
    </message>
    <message>
        <source>language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>assigned sense</source>
        <translation>指定語意</translation>
    </message>
    <message>
        <source>further senses</source>
        <translation>其他語意</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>連接方向</translation>
    </message>
    <message>
        <source>word class</source>
        <translation>詞類</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>釋義</translation>
    </message>
    <message>
        <source>status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>attested</source>
        <translation>見於語料</translation>
    </message>
    <message>
        <source>pinned examples</source>
        <translation>釘選例句</translation>
    </message>
    <message>
        <source>kept from its file</source>
        <translation>原檔保留的內容</translation>
    </message>
    <message>
        <source>override&apos;s note</source>
        <translation>裁定的備註</translation>
    </message>
    <message>
        <source>sense</source>
        <translation>語意</translation>
    </message>
    <message>
        <source>abbreviation</source>
        <translation>縮寫</translation>
    </message>
    <message>
        <source>other names</source>
        <translation>其他名稱</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>substitution test</source>
        <translation>替換測試</translation>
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
        <translation>所有語意</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Choose a connective from the list on the left.</source>
        <translation>請從左側清單選擇關聯詞。</translation>
    </message>
    <message>
        <source>Choose two different senses or connectives above.</source>
        <translation>請在上方選擇兩個不同的語意或關聯詞。</translation>
    </message>
    <message>
        <source>Reading the sentences…</source>
        <translation>正在讀取句子…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>詞</translation>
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
        <translation>雙方各有多少句子含有該詞。z 值小於 2 時可能只是偶然。</translation>
    </message>
    <message>
        <source>{one:,} sentences against {other:,}.</source>
        <translation>{one:,} 句對 {other:,} 句。</translation>
    </message>
    <message>
        <source>They are model-written examples, not corpus evidence. Import a corpus and re-estimate.</source>
        <translation>這些是模型撰寫的例句，不是語料證據。請匯入語料庫並重新估計。</translation>
    </message>
    <message>
        <source>That is too few to tell. Choose commoner senses, or add a corpus.</source>
        <translation>句子太少，無法判斷。請選擇較常見的語意，或新增語料庫。</translation>
    </message>
    <message>
        <source>The model guessed the sense of each unlabelled sentence.</source>
        <translation>未標註句子的語意由模型推測。</translation>
    </message>
    <message>
        <source>{side} with {word}</source>
        <translation>{side}：含「{word}」</translation>
    </message>
    <message>
        <source>{title} (model-written)</source>
        <translation>{title}（模型撰寫）</translation>
    </message>
</context>
</TS>
