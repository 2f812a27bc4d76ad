<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Incmap</name>
    <message>
        <source>the page is cut short</source>
        <translation>页面不完整</translation>
    </message>
    <message>
        <source>this is another kind of graph than %1</source>
        <translation>此图与 %1 的类型不同</translation>
    </message>
    <message>
        <source>The clipboard holds no boxes.</source>
        <translation>剪贴板中没有方框。</translation>
    </message>
    <message>
        <source>Doxygen drops an area unless its line starts with exactly &quot;&lt;area&quot;</source>
        <translation>除非所在行恰好以 &quot;&lt;area&quot; 开头，否则 Doxygen 会丢弃该区域</translation>
    </message>
    <message>
        <source>Doxygen copies only the first line of this area</source>
        <translation>Doxygen 只复制此区域的第一行</translation>
    </message>
    <message>
        <source>Doxygen resolves a link only if it is written href=&quot;...&quot;</source>
        <translation>Doxygen 只解析写成 href=&quot;...&quot; 的链接</translation>
    </message>
    <message>
        <source>Doxygen drops the part of this link before &quot;$&quot;</source>
        <translation>Doxygen 会丢弃此链接中 &quot;$&quot; 之前的部分</translation>
    </message>
    <message>
        <source>Doxygen cuts the attribute that ends in id=&quot; in half</source>
        <translation>Doxygen 会截断以 id=&quot; 结尾的属性</translation>
    </message>
    <message>
        <source>dead link: %1</source>
        <translation>失效链接：%1</translation>
    </message>
    <message>
        <source>the id %1 is also used on line %2</source>
        <translation>ID %1 也用于第 %2 行</translation>
    </message>
    <message>
        <source>%1 joins a box that is not in the map</source>
        <translation>%1 连接的方框不在映射中</translation>
    </message>
    <message>
        <source>the box is empty, so it cannot be clicked</source>
        <translation>方框为空，无法点击</translation>
    </message>
    <message>
        <source>the box reaches outside the picture, which is %1 x %2</source>
        <translation>方框超出了图片范围（%1 x %2）</translation>
    </message>
    <message>
        <source>the box overlaps the one on line %1</source>
        <translation>方框与第 %1 行的方框重叠</translation>
    </message>
    <message>
        <source>Doxygen cannot read UTF-16 or UTF-32</source>
        <translation>Doxygen 无法读取 UTF-16 或 UTF-32</translation>
    </message>
    <message>
        <source>this file holds no map to edit</source>
        <translation>此文件中没有可编辑的映射</translation>
    </message>
    <message>
        <source>The map could not be read again after this edit.</source>
        <translation>此次编辑后无法重新读取映射。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>A rectangle takes four numbers: left, top, right, bottom.</source>
        <translation>矩形需要四个数：左、上、右、下。</translation>
    </message>
    <message>
        <source>A circle takes three numbers: x, y, radius.</source>
        <translation>圆需要三个数：x、y、半径。</translation>
    </message>
    <message>
        <source>A polygon takes x and y for each of three or more corners.</source>
        <translation>多边形至少需要三个顶点，每个顶点各有 x 和 y。</translation>
    </message>
    <message>
        <source>A shape in a server-side map keeps its number of points.</source>
        <translation>服务器端映射中的形状不能改变点数。</translation>
    </message>
    <message>
        <source>Includes name their boxes by ids such as node2. Change or clear the id &quot;%1&quot; first.</source>
        <translation>包含关系通过 node2 之类的 ID 指明方框。请先修改或清除 ID“%1”。</translation>
    </message>
    <message>
        <source>Two boxes have the id &quot;%1&quot;. Change one of them first.</source>
        <translation>两个方框的 ID 都是“%1”。请先修改其中一个。</translation>
    </message>
    <message>
        <source>A server-side map has no way to store includes.</source>
        <translation>服务器端映射无法存储包含关系。</translation>
    </message>
    <message>
        <source>This map already stores its includes.</source>
        <translation>此映射已存储其包含关系。</translation>
    </message>
    <message>
        <source>Some boxes of this graph have no area in the map, as before Doxygen 1.8.15.</source>
        <translation>此图的部分方框在映射中没有区域，Doxygen 1.8.15 之前即是如此。</translation>
    </message>
    <message>
        <source>Open the map in its docs folder, beside its SVG or its pages.</source>
        <translation>请在带有其 SVG 或页面的文档文件夹中打开映射。</translation>
    </message>
    <message numerus="yes">
        <source>Storing would turn %n likely include(s) into fact.</source>
        <translation>
            <numerusform>存储会把 %n 个推测的包含关系当作事实。</numerusform>
        </translation>
    </message>
    <message>
        <source>The graph may have includes that the map does not show.</source>
        <translation>图中可能有映射未显示的包含关系。</translation>
    </message>
    <message>
        <source>This map has no includes to store.</source>
        <translation>此映射没有可存储的包含关系。</translation>
    </message>
    <message>
        <source>Store the includes in the map first.</source>
        <translation>请先将包含关系存入映射。</translation>
    </message>
    <message>
        <source>there are pictures here, but no maps</source>
        <translation>这里有图片，但没有映射</translation>
    </message>
    <message>
        <source>An id cannot hold spaces.</source>
        <translation>ID 不能含有空格。</translation>
    </message>
    <message>
        <source>Ids such as Node000002 are for maps that store their includes.</source>
        <translation>Node000002 之类的 ID 仅用于存储了包含关系的映射。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is in use.</source>
        <translation>ID“%1”已被使用。</translation>
    </message>
    <message>
        <source>A box with includes needs an id such as node2.</source>
        <translation>有包含关系的方框需要 node2 之类的 ID。</translation>
    </message>
    <message>
        <source>Every entry of a server-side map needs a link.</source>
        <translation>服务器端映射的每个条目都需要链接。</translation>
    </message>
    <message>
        <source>A server-side map has only links and coordinates.</source>
        <translation>服务器端映射只有链接和坐标。</translation>
    </message>
    <message>
        <source>With that value the box would be read as an edge.</source>
        <translation>使用该值会使方框被读作一条边。</translation>
    </message>
    <message>
        <source>This map has no &lt;map&gt; tag to hold a name.</source>
        <translation>此映射没有可存放名称的 &lt;map&gt; 标签。</translation>
    </message>
    <message>
        <source>A map needs a name.</source>
        <translation>映射需要名称。</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>the file has changed since it was read</source>
        <translation>文件在读取后已被更改</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>unresolved git conflict: the file holds two versions</source>
        <translation>未解决的 Git 冲突：文件含有两个版本</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translation>这是 Git LFS 指针，而非文件本身；请运行“git lfs pull”</translation>
    </message>
    <message>
        <source>this is a git-annex pointer, not the file itself</source>
        <translation>这是 git-annex 指针，而非文件本身</translation>
    </message>
    <message>
        <source>this is a JavaScript or CSS source map, not an image map</source>
        <translation>这是 JavaScript 或 CSS 的源映射，不是图像映射</translation>
    </message>
    <message>
        <source>this is a linker map, not an image map</source>
        <translation>这是链接器映射文件，不是图像映射</translation>
    </message>
    <message>
        <source>this diff is not in the unified format; make it with &quot;diff -u&quot;</source>
        <translation>此差异不是统一格式；请用“diff -u”生成</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>this is a patch, not an image map; it can only be compared</source>
        <translation>这是补丁，不是图像映射；只能用于比较</translation>
    </message>
    <message>
        <source>this page holds no include graph</source>
        <translation>此页面没有包含关系图</translation>
    </message>
    <message>
        <source>this is not an image map: it has no &lt;map&gt; or &lt;area&gt;</source>
        <translation>这不是图像映射：其中没有 &lt;map&gt; 或 &lt;area&gt;</translation>
    </message>
    <message>
        <source>a coordinate is too large: the limit is %1</source>
        <translation>坐标过大：上限为 %1</translation>
    </message>
    <message>
        <source>too many areas: the limit is %1</source>
        <translation>区域过多：上限为 %1</translation>
    </message>
    <message>
        <source>too many points: the limit is %1</source>
        <translation>点过多：上限为 %1</translation>
    </message>
    <message>
        <source>the file is cut short: it has no closing brace</source>
        <translation>文件不完整：缺少右花括号</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short</source>
        <translation>gzip 数据已损坏或不完整</translation>
    </message>
    <message>
        <source>this is not an image map: its &lt;map&gt; has no &lt;area&gt;</source>
        <translation>这不是图像映射：其 &lt;map&gt; 中没有 &lt;area&gt;</translation>
    </message>
    <message>
        <source>the file is cut short: it ends on line %1 with no &lt;/map&gt;</source>
        <translation>文件不完整：在第 %1 行结束，缺少 &lt;/map&gt;</translation>
    </message>
    <message>
        <source>line %1 is cut short, or is not a server-side map entry</source>
        <translation>第 %1 行不完整，或不是服务器端映射条目</translation>
    </message>
    <message>
        <source>the &lt;area&gt; on line %1 is cut short: a quote or its &quot;&gt;&quot; is missing</source>
        <translation>第 %1 行的 &lt;area&gt; 不完整：缺少引号或 &quot;&gt;&quot;</translation>
    </message>
    <message>
        <source>not valid UTF-8; the bytes are kept as they are</source>
        <translation>不是有效的 UTF-8；字节将保持原样</translation>
    </message>
    <message>
        <source>nested too deeply: the limit is %1</source>
        <translation>嵌套过深：上限为 %1</translation>
    </message>
    <message>
        <source>this is not an HTML page</source>
        <translation>这不是 HTML 页面</translation>
    </message>
    <message>
        <source>the hunks for %1 do not follow from the earlier ones</source>
        <translation>%1 的差异块与之前的差异块不衔接</translation>
    </message>
    <message>
        <source>too many files: the limit is %1</source>
        <translation>文件过多：上限为 %1</translation>
    </message>
    <message>
        <source>this is the combined diff of a merge; ask git for the diff against one parent, with --first-parent</source>
        <translation>这是合并提交的组合差异；请用 --first-parent 让 Git 给出相对于一个父提交的差异</translation>
    </message>
    <message>
        <source>this mail is encoded as quoted-printable; decode it first, as &quot;git mailinfo&quot; does</source>
        <translation>此邮件采用 quoted-printable 编码；请先解码，例如使用“git mailinfo”</translation>
    </message>
    <message>
        <source>the patch is damaged: bad hunk header</source>
        <translation>补丁已损坏：差异块头有误</translation>
    </message>
    <message>
        <source>the hunk that ends on line %1 marks no line with + or -; a word diff cannot be read</source>
        <translation>在第 %1 行结束的差异块没有以 + 或 - 标记的行；无法读取逐词差异</translation>
    </message>
    <message>
        <source>the patch is cut short or damaged: at line %1 a hunk does not have the lines that its header counts</source>
        <translation>补丁不完整或已损坏：第 %1 行处差异块的行数与块头不符</translation>
    </message>
    <message>
        <source>the patch is damaged: the hunk before line %1 is longer than its header says</source>
        <translation>补丁已损坏：第 %1 行之前的差异块比块头所述更长</translation>
    </message>
    <message>
        <source>too many lines: the limit is %1</source>
        <translation>行数过多：上限为 %1</translation>
    </message>
    <message>
        <source>the file is cut short: it has no &lt;/svg&gt;</source>
        <translation>文件不完整：缺少 &lt;/svg&gt;</translation>
    </message>
    <message>
        <source>this SVG holds no Graphviz nodes</source>
        <translation>此 SVG 中没有 Graphviz 节点</translation>
    </message>
    <message>
        <source>the file is cut short: what starts on line %1 is never closed</source>
        <translation>文件不完整：从第 %1 行开始的内容没有闭合</translation>
    </message>
    <message>
        <source>too many attributes: the limit is %1</source>
        <translation>属性过多：上限为 %1</translation>
    </message>
    <message>
        <source>damaged UTF-16 or UTF-32: cut short, or binary data</source>
        <translation>UTF-16 或 UTF-32 已损坏：不完整，或为二进制数据</translation>
    </message>
    <message>
        <source>this is binary data: it holds a zero byte</source>
        <translation>这是二进制数据：其中含有零字节</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot is not installed</source>
        <translation>未安装 Graphviz 的 dot</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot failed: %1</source>
        <translation>Graphviz 的 dot 运行失败：%1</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>no include graphs were found here</source>
        <translation>此处未找到包含关系图</translation>
    </message>
    <message>
        <source>no include graphs could be read here; %1</source>
        <translation>此处没有可读取的包含关系图；%1</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n 个映射</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems in %1.</source>
        <translation>%1中没有问题。</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in %1.</source>
        <translation>
            <numerusform>%1中有 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>No link holds that text.</source>
        <translation>没有链接含有该文本。</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n link(s) in %1.</source>
        <translation>
            <numerusform>已更改 %1中的 %n 个链接。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would change %n link(s) in %1. Add --write to do it.</source>
        <translation>
            <numerusform>将更改 %1中的 %n 个链接。加上 --write 即可执行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>(likely)</source>
        <translation>（推测）</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 及另外 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Includes, by the file that changed</source>
        <translation>包含关系（按变更的文件）</translation>
    </message>
    <message>
        <source>%1, partial</source>
        <translation>%1，不完整</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) in the text report</source>
        <translation>
            <numerusform>文本报告中另有 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: empty map</source>
        <translation>%1：空映射</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n 个方框</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 certain and %2 likely edges</source>
        <translation>%1 条确定的边，%2 条推测的边</translation>
    </message>
    <message>
        <source>(external)</source>
        <translation>（外部）</translation>
    </message>
    <message>
        <source>(truncated)</source>
        <translation>（已截断）</translation>
    </message>
    <message>
        <source>%1 does not include %2.</source>
        <translation>%1 不包含 %2。</translation>
    </message>
    <message>
        <source>%1 is in the graph, but no known include leads to it.</source>
        <translation>%1 在图中，但没有已知的包含关系通向它。</translation>
    </message>
    <message>
        <source>an unnamed header</source>
        <translation>某个未命名头文件</translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) probably added</source>
        <translation>
            <numerusform>可能新增 %n 个头文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) probably removed</source>
        <translation>
            <numerusform>可能移除 %n 个头文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) added</source>
        <translation>
            <numerusform>新增 %n 个头文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) removed</source>
        <translation>
            <numerusform>移除 %n 个头文件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 of them likely)</source>
        <translation>%1（其中 %2 个为推测）</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>%1 probably added</source>
        <translation>可能新增 %1</translation>
    </message>
    <message>
        <source>%1 probably removed</source>
        <translation>可能移除 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) included differently</source>
        <translation>
            <numerusform>%n 个头文件的包含方式改变</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) probably included differently</source>
        <translation>
            <numerusform>%n 个头文件的包含方式可能改变</numerusform>
        </translation>
    </message>
    <message>
        <source>one unnamed header</source>
        <translation>一个未命名头文件</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3</source>
        <translation>%1 从 %2 移至 %3</translation>
    </message>
    <message>
        <source>%1 probably moved from %2 to %3</source>
        <translation>%1 可能从 %2 移至 %3</translation>
    </message>
    <message>
        <source>%1 now includes %2</source>
        <translation>%1 现在包含 %2</translation>
    </message>
    <message>
        <source>%1 probably includes %2 now</source>
        <translation>%1 现在可能包含 %2</translation>
    </message>
    <message>
        <source>%1 no longer includes %2</source>
        <translation>%1 不再包含 %2</translation>
    </message>
    <message>
        <source>%1 probably no longer includes %2</source>
        <translation>%1 可能不再包含 %2</translation>
    </message>
    <message numerus="yes">
        <source>The other %n box(es) only moved.</source>
        <translation>
            <numerusform>其余 %n 个方框只是位置改变。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other %n box(es) did not change.</source>
        <translation>
            <numerusform>其余 %n 个方框没有变化。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) only moved.</source>
        <translation>
            <numerusform>%n 个方框只是位置改变。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is partial: the patch shows only part of the map.</source>
        <translation>结果不完整：补丁只显示了映射的一部分。</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>（未命名）</translation>
    </message>
    <message>
        <source>include graph</source>
        <translation>包含图</translation>
    </message>
    <message>
        <source>included-by graph</source>
        <translation>被包含图</translation>
    </message>
    <message>
        <source>not an include graph</source>
        <translation>不是包含关系图</translation>
    </message>
    <message>
        <source>direction unknown</source>
        <translation>方向未知</translation>
    </message>
    <message>
        <source>no includes known</source>
        <translation>没有已知的包含关系</translation>
    </message>
    <message>
        <source>includes read from the map&apos;s edge areas</source>
        <translation>包含关系读自映射的边区域</translation>
    </message>
    <message>
        <source>includes read from the picture</source>
        <translation>包含关系读自图片</translation>
    </message>
    <message>
        <source>includes read from the pages</source>
        <translation>包含关系读自页面</translation>
    </message>
    <message>
        <source>includes read from the order of the map</source>
        <translation>包含关系读自映射的顺序</translation>
    </message>
    <message>
        <source>The patch shows only part of this map.</source>
        <translation>补丁只显示了此映射的一部分。</translation>
    </message>
    <message>
        <source>Not every include of this graph is known.</source>
        <translation>此图的包含关系并非全部已知。</translation>
    </message>
    <message>
        <source>This old map leaves out headers that have no page.</source>
        <translation>此旧版映射略去了没有页面的头文件。</translation>
    </message>
    <message>
        <source>graph added</source>
        <translation>此图为新增</translation>
    </message>
    <message>
        <source>graph removed</source>
        <translation>此图已被移除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已变更</translation>
    </message>
    <message>
        <source>layout only</source>
        <translation>仅布局</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>now included by %1</source>
        <translation>现在被 %1 包含</translation>
    </message>
    <message>
        <source>no longer included by %1</source>
        <translation>不再被 %1 包含</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n box(es).</source>
        <translation>
            <numerusform>它有 %n 个方框。</numerusform>
        </translation>
    </message>
    <message>
        <source>no change</source>
        <translation>没有变更</translation>
    </message>
    <message>
        <source>no visible change</source>
        <translation>没有可见的变更</translation>
    </message>
    <message>
        <source>same headers</source>
        <translation>头文件相同</translation>
    </message>
    <message>
        <source>; </source>
        <comment>joins clauses</comment>
        <translation>；</translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) changed</source>
        <translation>
            <numerusform>%n 个包含关系变更</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) added</source>
        <translation>
            <numerusform>新增 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) removed</source>
        <translation>
            <numerusform>移除 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) moved</source>
        <translation>
            <numerusform>移动 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new cycle(s)</source>
        <translation>
            <numerusform>新增 %n 个循环</numerusform>
        </translation>
    </message>
    <message>
        <source>some graphs changed, for no cause that these files name</source>
        <translation>部分图有变更，但这些文件未表明原因</translation>
    </message>
    <message>
        <source>, </source>
        <comment>joins a list</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>the archive is cut short</source>
        <translation>压缩包不完整</translation>
    </message>
    <message>
        <source>too many entries: the limit is %1</source>
        <translation>条目过多：上限为 %1</translation>
    </message>
    <message>
        <source>the archive is damaged or cut short: %1</source>
        <translation>压缩包已损坏或不完整：%1</translation>
    </message>
    <message>
        <source>the archive expands too far: the limit is %1 times its size, and %2 MiB</source>
        <translation>压缩包解压后过大：上限为其大小的 %1 倍及 %2 MiB</translation>
    </message>
    <message>
        <source>too many folders to search: the limit is %1; name the docs folder itself</source>
        <translation>要搜索的文件夹过多：上限为 %1；请直接指定文档文件夹</translation>
    </message>
    <message>
        <source>this holds several releases; choose one</source>
        <translation>其中有多个版本；请选择一个</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>not a git repository: %1</source>
        <translation>不是 Git 仓库：%1</translation>
    </message>
    <message>
        <source>this object is missing from the repository; if it is a partial clone, fetch it with &quot;git fetch --refetch --no-filter&quot;</source>
        <translation>仓库中缺少此对象；如果是部分克隆，请用“git fetch --refetch --no-filter”获取</translation>
    </message>
    <message>
        <source>no such revision: %1</source>
        <translation>修订版本不存在：%1</translation>
    </message>
    <message>
        <source>this is neither a folder nor an archive</source>
        <translation>这既不是文件夹也不是压缩包</translation>
    </message>
    <message>
        <source>this is empty, so it is not a patch</source>
        <translation>内容为空，因此不是补丁</translation>
    </message>
    <message>
        <source>this is not a patch; give two paths to compare</source>
        <translation>这不是补丁；请给出两个路径进行比较</translation>
    </message>
    <message>
        <source>this is a patch, which holds both sides; give it alone</source>
        <translation>这是补丁，已含有前后两侧；请单独给出</translation>
    </message>
    <message>
        <source>%1 (theirs)</source>
        <translation>%1（对方）</translation>
    </message>
    <message>
        <source>%1 (ours)</source>
        <translation>%1（我方）</translation>
    </message>
    <message>
        <source>this diff went through textconv; give git --no-textconv</source>
        <translation>此差异经过了 textconv；请给 Git 加上 --no-textconv</translation>
    </message>
    <message>
        <source>this patch changes no include graph</source>
        <translation>此补丁未更改任何包含关系图</translation>
    </message>
    <message>
        <source>Print the boxes and includes of a map or a release.</source>
        <translation>输出映射或版本中的方框和包含关系。</translation>
    </message>
    <message>
        <source>Say what changed. Exits 1 if a file, box or include did.</source>
        <translation>说明有何变更。文件、方框或包含关系有变更时退出码为 1。</translation>
    </message>
    <message>
        <source>Show how a header comes to be included. Exits 1 if it is not.</source>
        <translation>显示头文件是如何被包含的。未被包含时退出码为 1。</translation>
    </message>
    <message>
        <source>Replace text in links. Only shows what it would do, until --write.</source>
        <translation>替换链接中的文本。不加 --write 时仅显示将做的更改。</translation>
    </message>
    <message>
        <source>Print a map in a stable form, for git diff.</source>
        <translation>以稳定的形式输出映射，供 git diff 使用。</translation>
    </message>
    <message>
        <source>the git repository for REV:DIR; by default the current one</source>
        <translation>REV:DIR 所在的 Git 仓库；默认为当前仓库</translation>
    </message>
    <message>
        <source>ignore everything beside each map</source>
        <translation>忽略各映射旁的所有其他文件</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Exit code 2 is an error.</source>
        <translation>退出码 2 表示出错。</translation>
    </message>
    <message>
        <source>%1 does not take --%2</source>
        <translation>%1 不接受 --%2</translation>
    </message>
    <message>
        <source>usage: incmap-cli %1 %2</source>
        <translation>用法：incmap-cli %1 %2</translation>
    </message>
    <message>
        <source>--format must be one of: %1</source>
        <translation>--format 必须是以下之一：%1</translation>
    </message>
    <message>
        <source>--fail-on takes only new-cycle</source>
        <translation>--fail-on 只接受 new-cycle</translation>
    </message>
    <message>
        <source>no command given; see incmap-cli --help</source>
        <translation>未给出命令；请参阅 incmap-cli --help</translation>
    </message>
    <message>
        <source>%1 is not a command; see incmap-cli --help</source>
        <translation>%1 不是命令；请参阅 incmap-cli --help</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>无法写入输出</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Reading: %1 of %2</source>
        <translation>正在读取：%1 / %2</translation>
    </message>
    <message>
        <source>relink needs --from with the text to replace, and --to</source>
        <translation>relink 需要 --from（要替换的文本）和 --to</translation>
    </message>
    <message>
        <source>no file was changed</source>
        <translation>未更改任何文件</translation>
    </message>
    <message>
        <source>this is an empty map</source>
        <translation>这是空映射</translation>
    </message>
    <message>
        <source>textconv takes one map</source>
        <translation>textconv 只接受一个映射</translation>
    </message>
    <message>
        <source>%1 names several files; choose one</source>
        <translation>%1 对应多个文件；请选择一个</translation>
    </message>
    <message>
        <source>no one box is named %1</source>
        <translation>没有唯一名为 %1 的方框</translation>
    </message>
    <message>
        <source>this is a whole release; name a file with --from</source>
        <translation>这是整个版本；请用 --from 指定文件</translation>
    </message>
    <message>
        <source>no file is named %1</source>
        <translation>没有名为 %1 的文件</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>This map is empty: it has no boxes.</source>
        <translation>此映射为空：其中没有方框。</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>内存不足，无法生成图像</translation>
    </message>
    <message>
        <source>Include graph</source>
        <translation>包含关系图</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>cut off on one side</source>
        <translation>一侧被截去</translation>
    </message>
    <message>
        <source>unnamed header</source>
        <translation>未命名头文件</translation>
    </message>
    <message>
        <source>likely include</source>
        <translation>推测的包含</translation>
    </message>
    <message>
        <source>through hidden boxes</source>
        <translation>经由隐藏的方框</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>no box or file is named %1</source>
        <translation>没有名为 %1 的方框或文件</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Probably added</source>
        <translation>可能新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Probably removed</source>
        <translation>可能移除</translation>
    </message>
    <message>
        <source>Shown on one side only; the other is cut off by Doxygen&apos;s node limit</source>
        <translation>仅在一侧显示；另一侧因 Doxygen 的节点上限而被截去</translation>
    </message>
    <message>
        <source>A header that the map does not name</source>
        <translation>映射未给出名称的头文件</translation>
    </message>
    <message>
        <source>External: documented elsewhere</source>
        <translation>外部：文档位于别处</translation>
    </message>
    <message>
        <source>Has no page in these docs</source>
        <translation>在此文档中没有页面</translation>
    </message>
    <message>
        <source>Truncated: Doxygen left out some of its edges</source>
        <translation>已截断：Doxygen 略去了它的部分边</translation>
    </message>
    <message>
        <source>The picture does not fit this map: one of them is out of date.</source>
        <translation>图片与此映射不符：其中之一已过时。</translation>
    </message>
    <message>
        <source>The picture beside this map cannot be read.</source>
        <translation>无法读取此映射旁的图片。</translation>
    </message>
    <message>
        <source>No picture lies beside this map.</source>
        <translation>此映射旁没有图片。</translation>
    </message>
    <message>
        <source>there is no display; use incmap-cli, or --export</source>
        <translation>没有显示器；请使用 incmap-cli 或 --export</translation>
    </message>
    <message>
        <source>No known include leads to this box.</source>
        <translation>没有已知的包含关系通向此方框。</translation>
    </message>
    <message>
        <source>Nothing would drop out: there is another way in.</source>
        <translation>不会减少任何头文件：还有其他路径。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) would no longer include the root.</source>
        <translation>
            <numerusform>%n 个文件将不再包含根文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) would drop out.</source>
        <translation>
            <numerusform>将减少 %n 个头文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>If %1 did not include %2:</source>
        <translation>如果 %1 不包含 %2：</translation>
    </message>
    <message>
        <source>This graph has no include whose cut would drop a header.</source>
        <translation>在此图中，去掉任何一个包含都不会减少头文件。</translation>
    </message>
    <message>
        <source>What a cut would save cannot be counted: not every include of this graph is known. Open the map in its docs folder, with its pages or pictures.</source>
        <translation>无法计算可节省多少：此图的包含关系并非全部已知。请在带有页面或图片的文档文件夹中打开映射。</translation>
    </message>
    <message>
        <source>Files that would stop including the root if one include were cut.</source>
        <translation>去掉一个包含后将不再包含根文件的文件。</translation>
    </message>
    <message>
        <source>Headers that would drop out if one include were cut.</source>
        <translation>去掉一个包含后将减少的头文件。</translation>
    </message>
    <message>
        <source>The counts are estimates.</source>
        <translation>数量为估计值。</translation>
    </message>
    <message>
        <source>The known includes form no cycle.</source>
        <translation>已知的包含关系不构成循环。</translation>
    </message>
    <message numerus="yes">
        <source>Cycle of %Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件的循环</numerusform>
        </translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>未显示</translation>
    </message>
    <message>
        <source>not in this graph</source>
        <translation>不在此图中</translation>
    </message>
    <message>
        <source>the root of the graph</source>
        <translation>图的根</translation>
    </message>
    <message>
        <source>no includer is known</source>
        <translation>没有已知的包含者</translation>
    </message>
    <message>
        <source>included by %1 and %2 more</source>
        <translation>被 %1 及另外 %2 个文件包含</translation>
    </message>
    <message>
        <source>included by %1</source>
        <translation>被 %1 包含</translation>
    </message>
    <message>
        <source>Filter files</source>
        <translation>筛选文件</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Includers</source>
        <translation>包含者</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Sort by folder and name</source>
        <translation>按文件夹和名称排序</translation>
    </message>
    <message>
        <source>Direct includes</source>
        <translation>直接包含</translation>
    </message>
    <message>
        <source>Transitive includes: all that the file brings in</source>
        <translation>传递包含：该文件引入的所有文件</translation>
    </message>
    <message>
        <source>Included by: the files that include it, directly or not</source>
        <translation>被包含：直接或间接包含它的文件</translation>
    </message>
    <message>
        <source>No file matches the filter.</source>
        <translation>没有符合筛选条件的文件。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Hide by pattern: *Layer.hpp, test/</source>
        <translation>按模式隐藏：*Layer.hpp, test/</translation>
    </message>
    <message>
        <source>Hide by pattern</source>
        <translation>按模式隐藏</translation>
    </message>
    <message>
        <source>Show every box again</source>
        <translation>重新显示所有方框</translation>
    </message>
    <message>
        <source>This include is likely, not certain.</source>
        <translation>此包含关系为推测，并不确定。</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>In italics: likely, not certain.</source>
        <translation>斜体：推测，并不确定。</translation>
    </message>
    <message>
        <source>The includes of the graph that is shown appear here as a tree.</source>
        <translation>当前图的包含关系将在此以树形显示。</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Includes before and after</source>
        <translation>前后的包含关系</translation>
    </message>
    <message>
        <source>No includes of this file are known.</source>
        <translation>此文件没有已知的包含关系。</translation>
    </message>
    <message>
        <source>Choose docs folder…</source>
        <translation>选择文档文件夹…</translation>
    </message>
    <message>
        <source>Open in browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>This file is not in the earlier release, or not in its graph.</source>
        <translation>此文件不在较早的版本中，或不在其图中。</translation>
    </message>
    <message>
        <source>This header has no page: Doxygen did not find it, as with system headers.</source>
        <translation>此头文件没有页面：Doxygen 未找到它，系统头文件即是如此。</translation>
    </message>
    <message>
        <source>Select a header to read its page here.</source>
        <translation>选择一个头文件，即可在此阅读其页面。</translation>
    </message>
    <message>
        <source>This header is external: its page is in other docs.</source>
        <translation>此头文件来自外部：其页面在其他文档中。</translation>
    </message>
    <message>
        <source>This page is not beside the patch.</source>
        <translation>此页面不在补丁旁。</translation>
    </message>
    <message>
        <source>This page is not beside the map.</source>
        <translation>此页面不在映射旁。</translation>
    </message>
    <message>
        <source>This link leads out of the docs, and was not followed: %1</source>
        <translation>此链接指向文档之外，未予打开：%1</translation>
    </message>
    <message>
        <source>Choose the docs folder</source>
        <translation>选择文档文件夹</translation>
    </message>
    <message>
        <source>New cycles</source>
        <translation>新增的循环</translation>
    </message>
    <message>
        <source>Broken cycles</source>
        <translation>已消除的循环</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Git revisions</source>
        <translation>Git 修订版本</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>交换两侧</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Choose a repository to list its tags, branches and commits.</source>
        <translation>选择一个仓库，以列出其标签、分支和提交。</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Pick from the lists, or type any revision.</source>
        <translation>从列表中选择，或输入任意修订版本。</translation>
    </message>
    <message>
        <source>Choose a release</source>
        <translation>选择版本</translation>
    </message>
    <message>
        <source>%1 holds several releases. Choose one to open, or two to compare.</source>
        <translation>%1 中有多个版本。选择一个打开，或选择两个进行比较。</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Choose a map, patch or archive</source>
        <translation>选择映射、补丁或压缩包</translation>
    </message>
    <message>
        <source>Maps, patches and archives</source>
        <translation>映射、补丁和压缩包</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>About Incmap</source>
        <translation>关于 Incmap</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>清空此列表</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open from Clip&amp;board</source>
        <translation>从剪贴板打开(&amp;B)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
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
        <source>Copy Pa&amp;th</source>
        <translation>复制路径(&amp;T)</translation>
    </message>
    <message>
        <source>Copy as &amp;Image</source>
        <translation>复制为图像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag, Shift+Wheel, Page Up, Page Down</source>
        <translation>拖动、Shift+滚轮、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Follow an edge</source>
        <translation>沿边移动</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下</translation>
    </message>
    <message>
        <source>Move along the rows</source>
        <translation>沿行移动</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右</translation>
    </message>
    <message>
        <source>Select the root</source>
        <translation>选择根</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Enter, double-click</source>
        <translation>Enter、双击</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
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
        <source>&amp;Go to File…</source>
        <translation>转到文件(&amp;G)…</translation>
    </message>
    <message>
        <source>Open in B&amp;rowser</source>
        <translation>在浏览器中打开(&amp;R)</translation>
    </message>
    <message>
        <source>Can&amp;vas</source>
        <translation>画布(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Sidebar</source>
        <translation>侧边栏(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Why Is It Included?</source>
        <translation>为何被包含？(&amp;W)</translation>
    </message>
    <message>
        <source>What Would a &amp;Cut Save?</source>
        <translation>去掉后能节省什么？(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;ycles</source>
        <translation>循环(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>&amp;About Incmap</source>
        <translation>关于 Incmap(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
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
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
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
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open &amp;Page</source>
        <translation>打开页面(&amp;P)</translation>
    </message>
    <message>
        <source>Open in &amp;Browser</source>
        <translation>在浏览器中打开(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Focus on It</source>
        <translation>聚焦于此(&amp;F)</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>select this box, or show this file&apos;s graph</source>
        <translation>选择此方框，或显示此文件的图</translation>
    </message>
    <message>
        <source>save the window once it shows its content, and exit</source>
        <translation>窗口显示内容后保存截图并退出</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>已隐藏 %1 个</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>已打开的文档</translation>
    </message>
    <message>
        <source>Compare its two sides</source>
        <translation>比较其两侧</translation>
    </message>
    <message>
        <source>Follow them</source>
        <translation>跟随链接</translation>
    </message>
    <message>
        <source>&amp;Original</source>
        <translation>原始(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Compact</source>
        <translation>紧凑(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Focus</source>
        <translation>聚焦(&amp;F)</translation>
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
        <source>Fit to &amp;Window</source>
        <translation>适应窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>缩略图(&amp;M)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>The language changes the next time Incmap starts.</source>
        <translation>语言将在 Incmap 下次启动时更改。</translation>
    </message>
    <message>
        <source>Original Pictu&amp;re</source>
        <translation>原始图片(&amp;R)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>比较(&amp;C)…</translation>
    </message>
    <message>
        <source>S&amp;wap Sides</source>
        <translation>交换两侧(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>并排(&amp;S)</translation>
    </message>
    <message>
        <source>Changes &amp;Only</source>
        <translation>仅变更(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Previous Change</source>
        <translation>上一处变更(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Change</source>
        <translation>下一处变更(&amp;N)</translation>
    </message>
    <message>
        <source>See what your headers include, and what changed between two releases.</source>
        <translation>查看头文件包含了什么，以及两个版本之间有何变更。</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新建映射</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Map name</source>
        <translation>映射名称</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>A PNG, JPEG or GIF file to draw the boxes on.</source>
        <translation>用于在其上绘制方框的 PNG、JPEG 或 GIF 文件。</translation>
    </message>
    <message>
        <source>That is not a PNG, JPEG or GIF file.</source>
        <translation>这不是 PNG、JPEG 或 GIF 文件。</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.gif)</translation>
    </message>
    <message>
        <source>Replace in Links</source>
        <translation>在链接中替换</translation>
    </message>
    <message>
        <source>Links that would change</source>
        <translation>将更改的链接</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Type the text to find in this map&apos;s links.</source>
        <translation>输入要在此映射的链接中查找的文本。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) will change.</source>
        <translation>
            <numerusform>将更改 %Ln 个链接。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>顺序(&amp;O)</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Copy &amp;Boxes</source>
        <translation>复制方框(&amp;B)</translation>
    </message>
    <message>
        <source>Paste Bo&amp;xes</source>
        <translation>粘贴方框(&amp;X)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;First in the File</source>
        <translation>移到文件最前(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>L&amp;ater</source>
        <translation>后移(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Last in the File</source>
        <translation>移到文件最后(&amp;L)</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>绘制方框</translation>
    </message>
    <message>
        <source>Draw Include</source>
        <translation>绘制包含</translation>
    </message>
    <message>
        <source>Replace in Lin&amp;ks…</source>
        <translation>在链接中替换(&amp;K)…</translation>
    </message>
    <message>
        <source>Lay Out with &amp;Graphviz…</source>
        <translation>用 Graphviz 布局(&amp;G)…</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Compare &amp;with Saved</source>
        <translation>与已保存的版本比较(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>正在编辑 %1</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Save asks for a file name</source>
        <translation>保存时将询问文件名</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove Include</source>
        <translation>移除包含</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Store Includes</source>
        <translation>存储包含关系</translation>
    </message>
    <message>
        <source>The picture will no longer match the map.</source>
        <translation>图片将不再与映射相符。</translation>
    </message>
    <message>
        <source>Store Includes in the Map</source>
        <translation>将包含关系存入映射</translation>
    </message>
    <message>
        <source>Includes cannot be changed here.</source>
        <translation>此处无法更改包含关系。</translation>
    </message>
    <message>
        <source>Graphviz is laying out the boxes…</source>
        <translation>Graphviz 正在排列方框…</translation>
    </message>
    <message>
        <source>Drag to draw a box.</source>
        <translation>拖动以绘制方框。</translation>
    </message>
    <message>
        <source>Drag from a file to the header that it includes. Drag the same way again to remove the include.</source>
        <translation>从文件拖到它包含的头文件。再次同样拖动可移除该包含。</translation>
    </message>
    <message>
        <source>This map has no boxes. Choose Draw Box, and drag.</source>
        <translation>此映射没有方框。请选择“绘制方框”并拖动。</translation>
    </message>
    <message>
        <source>Drag boxes or their handles; arrow keys nudge. Drag the background to select several, or with the middle button to pan.</source>
        <translation>拖动方框或其控制点；方向键可微移。拖动背景可多选，按住中键拖动可平移。</translation>
    </message>
    <message>
        <source>The includes are still being read.</source>
        <translation>仍在读取包含关系。</translation>
    </message>
    <message>
        <source>No copy of your edits can be kept against a crash. Save soon.</source>
        <translation>无法保留编辑的副本以防崩溃。请尽快保存。</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>恢复编辑</translation>
    </message>
    <message>
        <source>Add Include</source>
        <translation>添加包含</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>This graph was read from its picture. It has no map to edit.</source>
        <translation>此图读自其图片，没有可编辑的映射。</translation>
    </message>
    <message>
        <source>This patch shows only part of the map. Open the map itself to edit it.</source>
        <translation>此补丁只显示了映射的一部分。请打开映射本身进行编辑。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>替代文本</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>An include is selected.</source>
        <translation>已选择一个包含关系。</translation>
    </message>
    <message>
        <source>Select a box to change it.</source>
        <translation>选择一个方框以进行更改。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) selected</source>
        <translation>
            <numerusform>已选择 %Ln 个方框</numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1 of %2</source>
        <translation>第 %1 个方框，共 %2 个</translation>
    </message>
    <message>
        <source>Saved. Doxygen overwrites a map when its graph changes.</source>
        <translation>已保存。图发生变化时，Doxygen 会覆盖其映射。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>The file is as it was, and your edits are still here.</source>
        <translation>文件保持原样，您的编辑仍在。</translation>
    </message>
    <message>
        <source>%1 was changed by someone else while you edited it.</source>
        <translation>在您编辑期间，%1 已被他人更改。</translation>
    </message>
    <message>
        <source>Save yours under another name, or replace the file and keep the other version beside it with the ending .orig.</source>
        <translation>可将您的版本另存为其他名称，或替换该文件，并把另一版本以 .orig 后缀保留在旁边。</translation>
    </message>
    <message>
        <source>Replace, Keep a Copy</source>
        <translation>替换并保留副本</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 为只读。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Save Map As</source>
        <translation>映射另存为</translation>
    </message>
    <message>
        <source>Maps (*.map *.map.gz);;All files (*)</source>
        <translation>映射 (*.map *.map.gz);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>是否保存对 %1 的编辑？</translation>
    </message>
    <message>
        <source>If you do not, they are lost.</source>
        <translation>如不保存，编辑将丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Incmap stopped before your edits to %1 were saved.</source>
        <translation>对 %1 的编辑尚未保存，Incmap 就已停止运行。</translation>
    </message>
    <message>
        <source>Restoring opens them in the editor. Nothing is written until you save.</source>
        <translation>恢复后将在编辑器中打开。保存之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>&amp;Edit Map</source>
        <translation>编辑映射(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>新建映射(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Cut Boxes</source>
        <translation>剪切方框(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Store Includes in the Map</source>
        <translation>将包含关系存入映射(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (saved)</source>
        <translation>%1（已保存）</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>已保存到 %1</translation>
    </message>
    <message>
        <source>Wheel, Ctrl+Wheel</source>
        <translation>滚轮、Ctrl+滚轮</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>%1 changed, but the patch takes it for binary; give git or diff --text</source>
        <translation>%1 已更改，但补丁将其视为二进制文件；请为 git 或 diff 加上 --text</translation>
    </message>
    <message>
        <source>%1 is on one side only, and the patch leaves it out; give diff -N</source>
        <translation>%1 只存在于一侧，补丁未包含它；请为 diff 加上 -N</translation>
    </message>
    <message>
        <source>dead link</source>
        <translation>失效链接</translation>
    </message>
    <message>
        <source>Dead link: %1</source>
        <translation>失效链接：%1</translation>
    </message>
    <message>
        <source>This link is dead: the docs have no such page. Choose Edit to mend it.</source>
        <translation>此链接已失效：文档中没有这个页面。选择“编辑”即可修复。</translation>
    </message>
    <message>
        <source>Double-click one to open its map.</source>
        <translation>双击一项可打开其映射。</translation>
    </message>
    <message>
        <source>Check of %1</source>
        <translation>检查 %1</translation>
    </message>
    <message>
        <source>If one archive or folder holds both releases, give it twice.</source>
        <translation>如果一个压缩包或文件夹包含两个版本，请填写两次。</translation>
    </message>
    <message>
        <source>%1 holds several releases. Choose the one for %2.</source>
        <translation>%1 包含多个版本。请选择用于“%2”的版本。</translation>
    </message>
    <message>
        <source>Chec&amp;k All Maps…</source>
        <translation>检查所有映射(&amp;K)…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead link(s)</source>
        <translation>
            <numerusform>%Ln 个失效链接</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>关闭此标签页</translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) probably added</source>
        <translation>
            <numerusform>可能新增了 %n 个包含者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) probably removed</source>
        <translation>
            <numerusform>可能移除了 %n 个包含者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) added</source>
        <translation>
            <numerusform>新增了 %n 个包含者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) removed</source>
        <translation>
            <numerusform>移除了 %n 个包含者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture leaves out %Ln box(es).</source>
        <translation>
            <numerusform>图中省略了 %Ln 个方框。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them can also be reached another way.</source>
        <translation>
            <numerusform>其中 %n 个也可经其他路径到达。</numerusform>
        </translation>
    </message>
    <message>
        <source>This file includes nothing.</source>
        <translation>此文件不包含任何文件。</translation>
    </message>
    <message>
        <source>this graph and the pages disagree on whether %1 includes %2, so that is only likely</source>
        <translation>此图与页面对 %1 是否包含 %2 的说法不一致，因此仅为推测</translation>
    </message>
    <message>
        <source>this holds the pages of several runs of Doxygen, with different extensions, and nothing says which is the latest</source>
        <translation>其中有多次运行 Doxygen 生成的页面，扩展名各不相同，无法判断哪次最新</translation>
    </message>
    <message numerus="yes">
        <source>this and %n more page(s) are in the list of files, but missing</source>
        <translation>
            <numerusform>此页面及另外 %n 个页面在文件列表中，但已缺失</numerusform>
        </translation>
    </message>
    <message>
        <source>this page is in the list of files, but missing</source>
        <translation>此页面在文件列表中，但已缺失</translation>
    </message>
    <message numerus="yes">
        <source>ignored %n file(s) like this one, left over from an earlier run of Doxygen; &quot;incmap-cli check&quot; lists them</source>
        <translation>
            <numerusform>已忽略 %n 个此类文件，它们是先前运行 Doxygen 遗留的；&quot;incmap-cli check&quot; 可列出它们</numerusform>
        </translation>
    </message>
    <message>
        <source>this is left over from an earlier run of Doxygen: no page shows it</source>
        <translation>这是先前运行 Doxygen 遗留的：没有页面显示它</translation>
    </message>
    <message>
        <source>this backup is damaged, or from a later version of Incmap</source>
        <translation>此备份已损坏，或来自更高版本的 Incmap</translation>
    </message>
    <message>
        <source>the picture beside this map was drawn for another layout</source>
        <translation>此映射旁的图片是按另一种布局绘制的</translation>
    </message>
    <message>
        <source>these docs have no maps; Doxygen writes them with HAVE_DOT=YES</source>
        <translation>此文档没有映射；设置 HAVE_DOT=YES 后 Doxygen 才会生成</translation>
    </message>
    <message>
        <source>these docs hold no include data. Run Doxygen again with EXTRACT_ALL=YES and SHOW_INCLUDE_FILES=YES, or with SOURCE_BROWSER=YES</source>
        <translation>此文档没有包含关系数据。请设置 EXTRACT_ALL=YES 和 SHOW_INCLUDE_FILES=YES，或设置 SOURCE_BROWSER=YES，再运行 Doxygen</translation>
    </message>
    <message>
        <source>this repository belongs to another user; git&apos;s setting safe.directory can allow it</source>
        <translation>此仓库属于其他用户；可通过 git 的 safe.directory 设置允许访问</translation>
    </message>
    <message>
        <source>libgit2 cannot read this repository: %1</source>
        <translation>libgit2 无法读取此仓库：%1</translation>
    </message>
    <message>
        <source>this repository uses SHA-256, which libgit2 cannot read; open a checkout, or the output of &quot;git archive&quot;</source>
        <translation>此仓库使用 SHA-256，libgit2 无法读取；请打开检出目录或 &quot;git archive&quot; 的输出</translation>
    </message>
    <message>
        <source>cannot be compressed: %1</source>
        <translation>无法压缩：%1</translation>
    </message>
    <message>
        <source>this SVG has lost the titles that say what its edges join</source>
        <translation>此 SVG 缺少说明各边连接对象的标题</translation>
    </message>
    <message>
        <source>Includes that an #if switched</source>
        <translation>被 #if 切换的包含关系</translation>
    </message>
    <message>
        <source>Not known: the graph of %1 does not show %2.</source>
        <translation>未知：%1 的图中没有 %2。</translation>
    </message>
    <message>
        <source>Doxygen skipped an #include of it under the condition %1.</source>
        <translation>Doxygen 跳过了条件 %1 下对它的 #include。</translation>
    </message>
    <message>
        <source>Doxygen skipped an #include of it.</source>
        <translation>Doxygen 跳过了对它的一条 #include。</translation>
    </message>
    <message>
        <source>Name the includer with --from.</source>
        <translation>请用 --from 指定包含者。</translation>
    </message>
    <message>
        <source>Open the docs themselves to settle it.</source>
        <translation>打开文档本身即可确定。</translation>
    </message>
    <message>
        <source>Docs made with EXTRACT_ALL=YES, and with INCLUDE_PATH set, would settle it.</source>
        <translation>用 EXTRACT_ALL=YES 并设置 INCLUDE_PATH 生成的文档即可确定。</translation>
    </message>
    <message>
        <source>Open the map in its docs folder, with the pages, for exact includes.</source>
        <translation>请在含页面的文档文件夹中打开此映射，以获得准确的包含关系。</translation>
    </message>
    <message>
        <source>The pages of docs made with EXTRACT_ALL=YES would settle it.</source>
        <translation>用 EXTRACT_ALL=YES 生成的文档页面即可确定。</translation>
    </message>
    <message>
        <source>The graph may go on past %1.</source>
        <translation>此图在 %1 之后可能还有内容。</translation>
    </message>
    <message>
        <source>The docs do not say which file is meant by %1.</source>
        <translation>文档未说明 %1 指的是哪个文件。</translation>
    </message>
    <message>
        <source>Some includes of this graph are only likely.</source>
        <translation>此图的部分包含关系仅为推测。</translation>
    </message>
    <message>
        <source>Doxygen may have cut this graph at its node limit.</source>
        <translation>Doxygen 可能已按节点上限截断此图。</translation>
    </message>
    <message>
        <source>Some boxes of this graph have no name.</source>
        <translation>此图的部分方框没有名称。</translation>
    </message>
    <message>
        <source>This graph shows only documented files that include its root.</source>
        <translation>此图仅显示包含其根文件且有文档的文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n 个文件夹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outside header(s)</source>
        <translation>
            <numerusform>%n 个外部头文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s)</source>
        <translation>
            <numerusform>%n 个包含关系</numerusform>
        </translation>
    </message>
    <message>
        <source>Every include is certain.</source>
        <translation>所有包含关系均已确定。</translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 包含其自身。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) show on one side only, because of Doxygen&apos;s limits or settings.</source>
        <translation>
            <numerusform>由于 Doxygen 的限制或设置，%n 个方框仅在一侧显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (switched on)</source>
        <translation>%1（已启用）</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1（已停用）</translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) switched on</source>
        <translation>
            <numerusform>%n 个包含关系被启用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) switched off</source>
        <translation>
            <numerusform>%n 个包含关系被停用</numerusform>
        </translation>
    </message>
    <message>
        <source>Print the include graph of the whole project.</source>
        <translation>输出整个项目的包含关系图。</translation>
    </message>
    <message>
        <source>Find dead links, faulty areas and leftovers. Exits 1 if there are any.</source>
        <translation>查找失效链接、有误的区域和遗留文件。存在时退出码为 1。</translation>
    </message>
    <message>
        <source>one of those above, with its operands</source>
        <translation>上述命令之一及其操作数</translation>
    </message>
    <message>
        <source>the form of the output; text by default</source>
        <translation>输出格式；默认为 text</translation>
    </message>
    <message>
        <source>fold the graph to the folders that lie this deep</source>
        <translation>将图折叠为该深度的文件夹</translation>
    </message>
    <message>
        <source>with new-cycle, exit 1 only for a new cycle</source>
        <translation>取 new-cycle 时，仅在出现新循环时退出码为 1</translation>
    </message>
    <message>
        <source>the file to ask about; for relink, the text to replace</source>
        <translation>要查询的文件；对 relink 而言是要替换的文本</translation>
    </message>
    <message>
        <source>the text to put in its place</source>
        <translation>用于替换的文本</translation>
    </message>
    <message>
        <source>change the files</source>
        <translation>修改文件</translation>
    </message>
    <message>
        <source>--depth must be a whole number from 1</source>
        <translation>--depth 必须是不小于 1 的整数</translation>
    </message>
    <message>
        <source>these files were changed, and could not be put back</source>
        <translation>这些文件已被修改，且无法还原</translation>
    </message>
    <message>
        <source>No includer of this file is known.</source>
        <translation>没有已知的文件包含此文件。</translation>
    </message>
    <message numerus="yes">
        <source>This is the map as Doxygen drew it. The other layouts show %Ln more box(es).</source>
        <translation>
            <numerusform>这是 Doxygen 绘制的原始映射。其他布局还会多显示 %Ln 个方框。</numerusform>
        </translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>第 %1 部分，共 %2 部分</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一部分</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一部分</translation>
    </message>
    <message>
        <source>Doxygen drew no map of this graph, so there is none to edit.</source>
        <translation>Doxygen 没有为此图生成映射，因此没有可编辑的内容。</translation>
    </message>
    <message>
        <source>A backup of unsaved edits cannot be restored.</source>
        <translation>无法恢复未保存编辑的备份。</translation>
    </message>
    <message>
        <source>This release has no include cycle.</source>
        <translation>此版本没有包含循环。</translation>
    </message>
    <message>
        <source>the name must end in an image format, such as .png</source>
        <translation>名称必须以图片格式结尾，例如 .png</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>It includes no other file of this graph directly.</source>
        <translation>它没有直接包含此图中的其他文件。</translation>
    </message>
    <message>
        <source>No other file of this graph includes it directly.</source>
        <translation>此图中没有其他文件直接包含它。</translation>
    </message>
    <message>
        <source>this is not a page that Doxygen wrote</source>
        <translation>这不是 Doxygen 生成的页面</translation>
    </message>
    <message>
        <source>Its own includes changed</source>
        <translation>它自己的包含关系已改变</translation>
    </message>
    <message>
        <source>Its own includes probably changed</source>
        <translation>推测它自己的包含关系已改变</translation>
    </message>
    <message>
        <source>every include is certain</source>
        <translation>所有包含关系均已确定</translation>
    </message>
    <message>
        <source>the includes shown are certain, but there may be more</source>
        <translation>所示包含关系均已确定，但可能还有更多</translation>
    </message>
    <message numerus="yes">
        <source>Adds %n includer(s)</source>
        <translation>
            <numerusform>增加 %n 个包含者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n includer(s)</source>
        <translation>
            <numerusform>减少 %n 个包含者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brings in %n header(s)</source>
        <translation>
            <numerusform>引入 %n 个头文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n header(s)</source>
        <translation>
            <numerusform>去掉 %n 个头文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %n come(s) no other way</source>
        <translation>
            <numerusform>%1；其中 %n 个别无来源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new include %1 leads to %n of the added files.</source>
        <translation>
            <numerusform>新的包含关系 %1 引出了新增文件中的 %n 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The removed include %1 led to %n of the removed files.</source>
        <translation>
            <numerusform>已移除的包含关系 %1 曾引出被移除文件中的 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the map differs only in its layout.</source>
        <translation>映射的其余部分只有布局不同。</translation>
    </message>
    <message>
        <source>Arrows are laid out for up to %L1 boxes, so this graph is packed in rows.</source>
        <translation>最多为 %L1 个方框排布箭头，因此该图按行排列。</translation>
    </message>
    <message>
        <source>What includes %1</source>
        <translation>哪些文件包含 %1</translation>
    </message>
    <message>
        <source>What %1 includes</source>
        <translation>%1 包含的文件</translation>
    </message>
    <message>
        <source>%1 x %2 pixels is too large for an image; use SVG or PDF</source>
        <translation>%1 x %2 像素对图像来说太大；请使用 SVG 或 PDF</translation>
    </message>
    <message>
        <source>Click to show all %1</source>
        <translation>单击以显示全部 %1 个</translation>
    </message>
    <message>
        <source>its own includes changed</source>
        <translation>自己的包含关系已改变</translation>
    </message>
    <message>
        <source>other folders</source>
        <translation>其他文件夹</translation>
    </message>
    <message>
        <source>outside header</source>
        <translation>项目外头文件</translation>
    </message>
    <message>
        <source>in other docs</source>
        <translation>在其他文档中</translation>
    </message>
    <message>
        <source>cut short by Doxygen</source>
        <translation>被 Doxygen 截断</translation>
    </message>
    <message>
        <source>direct includer</source>
        <translation>直接包含者</translation>
    </message>
    <message>
        <source>direct include</source>
        <translation>直接包含</translation>
    </message>
    <message>
        <source>closes a cycle</source>
        <translation>构成循环</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside header(s) that the map does not name</source>
        <translation>
            <numerusform>%Ln 个映射未命名的项目外头文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside header(s): %1</source>
        <translation>
            <numerusform>%Ln 个项目外头文件：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>Sna&amp;p to Other Boxes</source>
        <translation>对齐到其他方框(&amp;P)</translation>
    </message>
    <message>
        <source>Show the Picture</source>
        <translation>显示图片</translation>
    </message>
    <message>
        <source>With edits that are not saved.</source>
        <translation>含未保存的修改。</translation>
    </message>
    <message>
        <source>An unnamed header</source>
        <translation>一个未命名的头文件</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message numerus="yes">
        <source>Cutting its %Ln include(s) in this graph drops %1 of %2 includers.</source>
        <translation>
            <numerusform>切断它在此图中的 %Ln 个包含关系，%2 个包含者中会去掉 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cutting the %Ln include(s) of it drops %1 of %2 headers.</source>
        <translation>
            <numerusform>切断指向它的 %Ln 个包含关系，%2 个头文件中会去掉 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Why it includes %1</source>
        <translation>它为何包含 %1</translation>
    </message>
    <message>
        <source>Why it included %1</source>
        <translation>它原先为何包含 %1</translation>
    </message>
    <message>
        <source>Why %1 includes it</source>
        <translation>%1 为何包含它</translation>
    </message>
    <message>
        <source>Why %1 included it</source>
        <translation>%1 原先为何包含它</translation>
    </message>
    <message>
        <source>Also directly</source>
        <translation>也直接包含</translation>
    </message>
    <message>
        <source>Also through %1</source>
        <translation>也经由 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to light this chain</source>
        <translation>单击以高亮这条链</translation>
    </message>
    <message>
        <source>in another graph</source>
        <translation>在另一张图中</translation>
    </message>
    <message>
        <source>Cycles that it is on</source>
        <translation>它所在的循环</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>如果没有它</translation>
    </message>
    <message>
        <source>Includes that bring in most</source>
        <translation>引入最多的包含关系</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>有何变化</translation>
    </message>
    <message numerus="yes">
        <source>header(s) pulled in</source>
        <translation>
            <numerusform>个头文件被引入</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw what it includes</source>
        <translation>绘制它包含的文件</translation>
    </message>
    <message>
        <source>Draw what includes it</source>
        <translation>绘制包含它的文件</translation>
    </message>
    <message>
        <source>Included by</source>
        <translation>被包含于</translation>
    </message>
    <message>
        <source>Doxygen&apos;s maps do not name headers that have no page, such as system headers.</source>
        <translation>Doxygen 的映射不为没有页面的头文件（如系统头文件）命名。</translation>
    </message>
    <message>
        <source>Select a box to see what is known about it.</source>
        <translation>选择一个方框，查看关于它的已知信息。</translation>
    </message>
    <message>
        <source>Pulls in</source>
        <translation>引入</translation>
    </message>
    <message>
        <source>The include %1 is new.</source>
        <translation>包含关系 %1 是新增的。</translation>
    </message>
    <message>
        <source>The include %1 is gone.</source>
        <translation>包含关系 %1 已移除。</translation>
    </message>
    <message>
        <source>Cut off on one side</source>
        <translation>在一侧被截断</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>之前(&amp;B)</translation>
    </message>
    <message>
        <source>Bot&amp;h</source>
        <translation>两者(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;After</source>
        <translation>之后(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Draw What It Inc&amp;ludes</source>
        <translation>绘制它包含的文件(&amp;L)</translation>
    </message>
    <message>
        <source>Draw What &amp;Includes It</source>
        <translation>绘制包含它的文件(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Turn the Graph Round</source>
        <translation>反转图的方向(&amp;T)</translation>
    </message>
    <message>
        <source>Switch between what this file includes and what includes it (Ctrl+Shift+I)</source>
        <translation>在此文件包含的文件与包含它的文件之间切换 (Ctrl+Shift+I)</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>详情(&amp;D)</translation>
    </message>
    <message>
        <source>Open or close a stack</source>
        <translation>展开或收起堆叠</translation>
    </message>
    <message>
        <source>Click, Space</source>
        <translation>单击、空格</translation>
    </message>
    <message>
        <source>Draw the header&apos;s own graph</source>
        <translation>绘制该头文件自己的图</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>In this graph</source>
        <translation>在此图中</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>其他文件</translation>
    </message>
    <message>
        <source>structure, original, focus or compact</source>
        <translation>structure、original、focus 或 compact</translation>
    </message>
    <message>
        <source>--layout must be structure, original, focus or compact</source>
        <translation>--layout 必须是 structure、original、focus 或 compact</translation>
    </message>
    <message numerus="yes">
        <source>Included by %1 file(s)</source>
        <translation>
            <numerusform>被 %1 个文件包含</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pulls in %1 header(s)</source>
        <translation>
            <numerusform>引入 %1 个头文件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 of them outside the project</source>
        <translation>%1，其中 %2 个在项目之外</translation>
    </message>
    <message>
        <source>point at a box to see its arrows</source>
        <translation>指向方框可查看它的箭头</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>S&amp;tructure</source>
        <translation>结构(&amp;T)</translation>
    </message>
    <message>
        <source>The includes as arrows, laid out to fit</source>
        <translation>以箭头显示包含关系，并排布以适应窗口</translation>
    </message>
    <message>
        <source>The map as Doxygen drew it</source>
        <translation>Doxygen 绘制的映射原样</translation>
    </message>
    <message>
        <source>Only the selected box, its includes and the ways to it</source>
        <translation>仅显示所选方框、它的包含关系和通向它的路径</translation>
    </message>
    <message>
        <source>Every name in rows; point at one for its arrows</source>
        <translation>所有名称按行排列；指向其一可查看它的箭头</translation>
    </message>
    <message>
        <source>&amp;Sidebar with the Files</source>
        <translation>文件侧边栏(&amp;S)</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>侧面板(&amp;P)</translation>
    </message>
    <message>
        <source>Filter &amp;Boxes</source>
        <translation>筛选方框(&amp;B)</translation>
    </message>
    <message>
        <source>Colour by Fol&amp;der</source>
        <translation>按文件夹着色(&amp;D)</translation>
    </message>
    <message>
        <source>Doxygen docs</source>
        <translation>Doxygen 文档</translation>
    </message>
    <message>
        <source>One include map</source>
        <translation>一个包含关系映射</translation>
    </message>
    <message>
        <source>A file such as Graph_8cpp__incl.map, or a Doxygen page</source>
        <translation>Graph_8cpp__incl.map 这样的文件，或一个 Doxygen 页面</translation>
    </message>
    <message>
        <source>A patch</source>
        <translation>一个补丁</translation>
    </message>
    <message>
        <source>The output of git diff on such maps</source>
        <translation>对此类映射运行 git diff 的输出</translation>
    </message>
    <message>
        <source>Two releases</source>
        <translation>两个版本</translation>
    </message>
    <message>
        <source>You can also drop any of these here. Drop two to compare them.</source>
        <translation>也可以把以上任意一种拖放到此处。拖放两个即可比较。</translation>
    </message>
    <message>
        <source>%1, in full</source>
        <translation>%1（完整列表）</translation>
    </message>
    <message>
        <source>New against the layering</source>
        <translation>新增的逆层次包含</translation>
    </message>
    <message>
        <source>May break code that upgrades</source>
        <translation>可能导致升级后的代码无法编译</translation>
    </message>
    <message>
        <source>Boxes count the files added (+), removed (−) and edited (~), and arrows the includes. Only the largest changes are drawn. A red arrow runs against the layering.</source>
        <translation>方框统计新增（+）、移除（−）和修改（~）的文件，箭头统计包含关系。只绘制最大的变化。红色箭头表示逆层次。</translation>
    </message>
    <message numerus="yes">
        <source>of all %1 includes, %n are only likely</source>
        <translation>
            <numerusform>全部 %1 个包含关系中有 %n 个仅为推测</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, as another changed include does too</source>
        <translation>%1，另一个变化的包含关系也是如此</translation>
    </message>
    <message numerus="yes">
        <source>%1; %n had no other way in</source>
        <translation>
            <numerusform>%1；其中 %n 个原本别无来源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another removed include led to %n of them too.</source>
        <translation>
            <numerusform>另一个已移除的包含关系也曾引出其中 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>now includes %1</source>
        <translation>现在包含 %1</translation>
    </message>
    <message>
        <source>no longer includes %1</source>
        <translation>不再包含 %1</translation>
    </message>
    <message>
        <source>Files at the top</source>
        <translation>顶层文件</translation>
    </message>
    <message>
        <source>Files in %1</source>
        <translation>%1 中的文件</translation>
    </message>
    <message>
        <source>Moved from %1</source>
        <translation>从 %1 移来</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) with changed includes</source>
        <translation>
            <numerusform>%n 个文件的包含关系有变化</numerusform>
        </translation>
    </message>
    <message>
        <source>Against the layering: most includes between these folders run the other way.</source>
        <translation>逆层次：这些文件夹之间的多数包含关系方向相反。</translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) from %1 to %2</source>
        <translation>
            <numerusform>从 %1 到 %2 的 %n 个包含关系</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 added, %3 removed</source>
        <translation>%1：新增 %2 个，移除 %3 个</translation>
    </message>
    <message>
        <source>Where a chain of arrows already leads to a header, the direct include is not drawn.</source>
        <translation>若已有箭头链通向某个头文件，则不再绘制直接的包含关系。</translation>
    </message>
    <message>
        <source>Click here, or press Space, to close</source>
        <translation>单击此处或按空格键以收起</translation>
    </message>
    <message>
        <source>A cell counts the includes from its row to its column.</source>
        <translation>单元格统计从所在行到所在列的包含关系。</translation>
    </message>
    <message>
        <source>files whose includes changed</source>
        <translation>包含关系有变化的文件</translation>
    </message>
    <message>
        <source>includes against the layering</source>
        <translation>逆层次的包含关系</translation>
    </message>
    <message>
        <source>stack of several files</source>
        <translation>多个文件的堆叠</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gained or lost an includer</source>
        <translation>
            <numerusform>%Ln 个的包含者有增减</numerusform>
        </translation>
    </message>
    <message>
        <source>So far this map file holds only boxes. Store the includes that you see in it, and then you can draw more.</source>
        <translation>此映射文件目前只有方框。先把所见的包含关系存入其中，之后即可继续绘制。</translation>
    </message>
    <message>
        <source>Headers that would drop out if one of its own includes were cut:</source>
        <translation>切断它自己的某个包含关系后会去掉的头文件：</translation>
    </message>
    <message>
        <source>This graph has no include cycle.</source>
        <translation>此图没有包含循环。</translation>
    </message>
    <message>
        <source>Click the entry again to see it in its graph.</source>
        <translation>再次单击该条目，即可在它的图中查看。</translation>
    </message>
    <message numerus="yes">
        <source>file(s) depend on it</source>
        <translation>
            <numerusform>个文件依赖它</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide outside headers</source>
        <translation>隐藏项目外头文件</translation>
    </message>
    <message>
        <source>Edited files</source>
        <translation>被修改的文件</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed. Open a folder to see fewer at a time.</source>
        <translation>只列出前 %L1 个。展开文件夹可分批查看。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln includer(s)</source>
        <translation>
            <numerusform>%Ln 个包含者</numerusform>
        </translation>
    </message>
    <message>
        <source>Most included headers</source>
        <translation>被包含最多的头文件</translation>
    </message>
    <message>
        <source>Includes files in</source>
        <translation>包含以下位置的文件</translation>
    </message>
    <message>
        <source>Included by files in</source>
        <translation>被以下位置的文件包含</translation>
    </message>
    <message numerus="yes">
        <source>file(s)</source>
        <translation>
            <numerusform>个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>include(s) among them</source>
        <translation>
            <numerusform>个内部包含关系</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>有变化的文件</translation>
    </message>
    <message>
        <source>No known include leads this way.</source>
        <translation>此方向没有已知的包含关系。</translation>
    </message>
    <message>
        <source>Open this folder</source>
        <translation>展开此文件夹</translation>
    </message>
    <message>
        <source>Close this folder</source>
        <translation>收起此文件夹</translation>
    </message>
    <message>
        <source>Show only this and its neighbours</source>
        <translation>只显示它及其相邻项</translation>
    </message>
    <message>
        <source>Hide this</source>
        <translation>隐藏它</translation>
    </message>
    <message>
        <source>Show all folders</source>
        <translation>显示所有文件夹</translation>
    </message>
    <message>
        <source>includes %1</source>
        <translation>包含 %1</translation>
    </message>
    <message>
        <source>Against the layering</source>
        <translation>逆层次的包含</translation>
    </message>
    <message>
        <source>No new include runs against the order of the folders.</source>
        <translation>没有新的包含关系违反文件夹的层次顺序。</translation>
    </message>
    <message>
        <source>No known include runs against the order of the folders.</source>
        <translation>没有已知的包含关系违反文件夹的层次顺序。</translation>
    </message>
    <message numerus="yes">
        <source>%1 file(s)</source>
        <translation>
            <numerusform>%1 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 and its neighbours are shown.</source>
        <translation>只显示 %1 及其相邻项。</translation>
    </message>
    <message>
        <source>Hidden: %1.</source>
        <translation>已隐藏：%1。</translation>
    </message>
    <message numerus="yes">
        <source>include(s) changed</source>
        <translation>
            <numerusform>个包含关系有变化</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>files; %Ln moved</source>
        <translation>
            <numerusform>个文件；%Ln 个已移动</numerusform>
        </translation>
    </message>
    <message>
        <source>files added or removed</source>
        <translation>个文件新增或移除</translation>
    </message>
    <message>
        <source>Edits with the widest effect</source>
        <translation>影响最广的修改</translation>
    </message>
    <message>
        <source>Headers gained and lost, summed over all files</source>
        <translation>所有文件增减的头文件总数</translation>
    </message>
    <message>
        <source>Headers gained and lost, as far as the includes are known</source>
        <translation>就已知的包含关系而言增减的头文件数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 dropped %2</source>
        <translation>%1 去掉了 %2</translation>
    </message>
    <message>
        <source>%1, among other edits</source>
        <translation>%1，此外还有其他修改</translation>
    </message>
    <message>
        <source>Every public header is still there, and brings in all that it did.</source>
        <translation>所有公开头文件都还在，引入的内容也没有减少。</translation>
    </message>
    <message>
        <source>Public headers that are gone or have moved:</source>
        <translation>已移除或已移动的公开头文件：</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moved</source>
        <translation>
            <numerusform>%Ln 个已移动</numerusform>
        </translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Double-click to draw its graph</source>
        <translation>双击以绘制它的图</translation>
    </message>
    <message>
        <source>Double-click to close</source>
        <translation>双击以收起</translation>
    </message>
    <message>
        <source>Double-click to open</source>
        <translation>双击以展开</translation>
    </message>
    <message>
        <source>Click to list them</source>
        <translation>单击以列出</translation>
    </message>
    <message>
        <source>The includes of %1</source>
        <translation>%1 的包含关系</translation>
    </message>
    <message>
        <source>Only those that changed</source>
        <translation>仅列出有变化的</translation>
    </message>
    <message>
        <source>Sort by path</source>
        <translation>按路径排序</translation>
    </message>
    <message>
        <source>How many came (+) and went (−) since the earlier release</source>
        <translation>自较早版本以来增加（+）和减少（−）的数量</translation>
    </message>
    <message>
        <source>Copy S&amp;ummary</source>
        <translation>复制摘要(&amp;U)</translation>
    </message>
    <message>
        <source>The summary is on the clipboard, as Markdown.</source>
        <translation>摘要已以 Markdown 格式复制到剪贴板。</translation>
    </message>
    <message>
        <source>Wh&amp;ole Release</source>
        <translation>整个版本(&amp;O)</translation>
    </message>
    <message>
        <source>Open or close a folder</source>
        <translation>展开或收起文件夹</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>there is no picture to export; name a file with --select, or choose --view overview or matrix</source>
        <translation>没有可导出的图片；请用 --select 指定文件，或选择 --view overview 或 matrix</translation>
    </message>
    <message>
        <source>double-click a folder to open it; select a box to see all its arrows; click an arrow to list its includes</source>
        <translation>双击文件夹以展开；选择方框可查看它的全部箭头；单击箭头可列出其包含关系</translation>
    </message>
    <message>
        <source>double-click a folder to open it; click a cell to list its includes</source>
        <translation>双击文件夹以展开；单击单元格可列出其包含关系</translation>
    </message>
    <message>
        <source>double-click a file to draw its graph</source>
        <translation>双击文件以绘制它的图</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>总览(&amp;V)</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>矩阵(&amp;X)</translation>
    </message>
    <message>
        <source>Fil&amp;es</source>
        <translation>文件(&amp;E)</translation>
    </message>
    <message>
        <source>Open All Folders</source>
        <translation>展开所有文件夹</translation>
    </message>
    <message>
        <source>Close All Folders</source>
        <translation>收起所有文件夹</translation>
    </message>
    <message>
        <source>Opened lately</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>no file matches the roots %1</source>
        <translation>没有文件匹配根模式 %1</translation>
    </message>
    <message>
        <source>lines are not known: these docs lack the source listings of the headers, which Doxygen writes with VERBATIM_HEADERS=YES</source>
        <translation>行数未知：这些文档缺少头文件的源码列表，Doxygen 在 VERBATIM_HEADERS=YES 时才会生成</translation>
    </message>
    <message>
        <source>the pattern %1 matches no file</source>
        <translation>模式 %1 没有匹配任何文件</translation>
    </message>
    <message numerus="yes">
        <source>this rule cannot be fully decided: the includes of %n file(s) are not all known, such as %1</source>
        <translation>
            <numerusform>无法完全判定此规则：%n 个文件的包含关系不完全已知，例如 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the flags in this response file are not known: %1</source>
        <translation>此响应文件中的选项未知：%1</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>this is not a list of compile commands</source>
        <translation>这不是编译命令列表</translation>
    </message>
    <message>
        <source>entry %1 needs &quot;file&quot;, and &quot;command&quot; or &quot;arguments&quot;</source>
        <translation>条目 %1 需要 &quot;file&quot;，以及 &quot;command&quot; 或 &quot;arguments&quot;</translation>
    </message>
    <message>
        <source>none of these commands compiles a file of this tree</source>
        <translation>这些命令都没有编译此目录树中的文件</translation>
    </message>
    <message>
        <source>no C or C++ sources were found here</source>
        <translation>此处未找到 C 或 C++ 源文件</translation>
    </message>
    <message>
        <source>no C or C++ sources are left here without the excluded files</source>
        <translation>去掉排除的文件后，此处没有 C 或 C++ 源文件</translation>
    </message>
    <message>
        <source>this comment or raw string never ends, so the includes after it are not known</source>
        <translation>此注释或原始字符串没有结束，因此其后的包含未知</translation>
    </message>
    <message>
        <source>this is a source tree; checking, relinking and editing need Doxygen&apos;s maps</source>
        <translation>这是源码树；检查、重新链接和编辑需要 Doxygen 的映射文件</translation>
    </message>
    <message>
        <source>too many files: the limit is %1 source files among %2 files and folders; name a folder inside, or use --exclude</source>
        <translation>文件过多：上限为 %2 个文件和文件夹中的 %1 个源文件；请指定子文件夹或使用 --exclude</translation>
    </message>
    <message>
        <source>this symbolic link leads out of the folder that was opened; --follow-links allows that</source>
        <translation>此符号链接指向所打开的文件夹之外；--follow-links 可允许这样做</translation>
    </message>
    <message>
        <source>%1 is not a key here; the nearest is %2</source>
        <translation>%1 不是此处的键；最接近的是 %2</translation>
    </message>
    <message>
        <source>this rule needs the key %1</source>
        <translation>此规则需要键 %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>%1 must be a string in quotes</source>
        <translation>%1 必须是带引号的字符串</translation>
    </message>
    <message>
        <source>%1 must be true or false</source>
        <translation>%1 必须是 true 或 false</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0</source>
        <translation>%1 必须是不小于 0 的整数</translation>
    </message>
    <message>
        <source>%1 must be &quot;%2&quot; or &quot;%3&quot;</source>
        <translation>%1 必须是 &quot;%2&quot; 或 &quot;%3&quot;</translation>
    </message>
    <message>
        <source>%1 must be a list of two or more patterns</source>
        <translation>%1 必须是至少含两个模式的列表</translation>
    </message>
    <message>
        <source>each rule must start with [[%1]], in double brackets</source>
        <translation>每条规则必须以双方括号的 [[%1]] 开头</translation>
    </message>
    <message>
        <source>%1 must be a string in quotes, or a list of them</source>
        <translation>%1 必须是带引号的字符串或其列表</translation>
    </message>
    <message>
        <source>this key has too many parts</source>
        <translation>此键的层级过多</translation>
    </message>
    <message>
        <source>this is not valid TOML: %1</source>
        <translation>这不是有效的 TOML：%1</translation>
    </message>
    <message>
        <source>this lies outside the folder that was opened</source>
        <translation>它位于所打开的文件夹之外</translation>
    </message>
    <message>
        <source>this holds sources, and the docs of several releases; choose one, or use --read sources</source>
        <translation>此处既有源文件，也有多个版本的文档；请选择一个，或使用 --read sources</translation>
    </message>
    <message>
        <source>no include graphs were found here, and no C or C++ sources</source>
        <translation>此处未找到包含图，也没有 C 或 C++ 源文件</translation>
    </message>
    <message>
        <source>max_growth is checked only with --since, between whole releases</source>
        <translation>max_growth 仅在使用 --since 比较完整版本时检查</translation>
    </message>
    <message>
        <source>working tree</source>
        <translation>工作树</translation>
    </message>
    <message>
        <source>--cut takes FROM:TO, and not %1</source>
        <translation>--cut 需要 FROM:TO，而不是 %1</translation>
    </message>
    <message>
        <source>%1 names no include of this project</source>
        <translation>%1 不是此项目中的包含</translation>
    </message>
    <message>
        <source>%1 names several includes</source>
        <translation>%1 对应多个包含</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Rebuilds</source>
        <translation>需重新编译</translation>
    </message>
    <message>
        <source>Of the roots</source>
        <translation>占根文件</translation>
    </message>
    <message>
        <source>Of all</source>
        <translation>占全部</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>Includes, by what cutting each would save</source>
        <translation>包含，按剪除后的节省排序</translation>
    </message>
    <message>
        <source>Headers, by what would be saved if nothing included them</source>
        <translation>头文件，按不再被包含时的节省排序</translation>
    </message>
    <message numerus="yes">
        <source>The lines of %n header(s) are not known, and count as none.</source>
        <translation>
            <numerusform>%n 个头文件的行数未知，按零计。</numerusform>
        </translation>
    </message>
    <message>
        <source>A cut may need a forward declaration in its place. Savings do not add up: two cuts together can save more or less than their sum.</source>
        <translation>剪除包含后可能需要用前置声明代替。节省量不能相加：两处剪除合在一起，可能多于或少于二者之和。</translation>
    </message>
    <message>
        <source>Include costs</source>
        <translation>包含成本</translation>
    </message>
    <message>
        <source>An #include of it is switched off by #if %1.</source>
        <translation>它的一处 #include 被 #if %1 关闭。</translation>
    </message>
    <message>
        <source>Include folders or compile commands would settle it.</source>
        <translation>提供包含文件夹或编译命令即可确定。</translation>
    </message>
    <message>
        <source>Not a file of this project</source>
        <translation>不是此项目的文件</translation>
    </message>
    <message>
        <source>Breaks a rule of the project</source>
        <translation>违反了项目的规则</translation>
    </message>
    <message numerus="yes">
        <source>To get rid of it, cut %n include(s):</source>
        <translation>
            <numerusform>要去掉它，请剪除 %n 个包含：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To get rid of it, as far as the includes are known, cut %n include(s):</source>
        <translation>
            <numerusform>就已知的包含而言，要去掉它，请剪除 %n 个包含：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n violation(s).</source>
        <translation>
            <numerusform>%n 处违规。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new violation(s) since %1.</source>
        <translation>
            <numerusform>自 %1 以来新增 %n 处违规。</numerusform>
        </translation>
    </message>
    <message>
        <source>No violation is new since %1.</source>
        <translation>自 %1 以来没有新增违规。</translation>
    </message>
    <message>
        <source>No rule is broken.</source>
        <translation>没有违反任何规则。</translation>
    </message>
    <message numerus="yes">
        <source>%n more are likely or conditional, and only warnings.</source>
        <translation>
            <numerusform>另有 %n 处为可能或有条件的违规，仅作警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>pulls in %1, but %2 must not reach %3</source>
        <translation>引入了 %1，但 %2 不得间接包含 %3</translation>
    </message>
    <message>
        <source>includes %1, but %2 must not include %3</source>
        <translation>包含了 %1，但 %2 不得包含 %3</translation>
    </message>
    <message>
        <source>includes %1, but the layer %2 lies below %3</source>
        <translation>包含了 %1，但层 %2 位于 %3 之下</translation>
    </message>
    <message numerus="yes">
        <source>pulls in %n header(s), but the budget is %1</source>
        <translation>
            <numerusform>引入 %n 个头文件，但预算为 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pulls in %n more header(s) than before, but may gain only %1</source>
        <translation>
            <numerusform>比以前多引入 %n 个头文件，但最多只能增加 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes %1, which closes a cycle of %n file(s)</source>
        <translation>
            <numerusform>包含了 %1，形成 %n 个文件的循环</numerusform>
        </translation>
    </message>
    <message>
        <source>A forbidden include</source>
        <translation>被禁止的包含</translation>
    </message>
    <message>
        <source>An include of a higher layer</source>
        <translation>包含了更高的层</translation>
    </message>
    <message>
        <source>A file pulls in too much</source>
        <translation>文件引入过多</translation>
    </message>
    <message>
        <source>An include cycle</source>
        <translation>包含循环</translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) here break a rule.</source>
        <translation>
            <numerusform>此处有 %Ln 个包含违反规则。</numerusform>
        </translation>
    </message>
    <message>
        <source>docs or sources, for a tree that holds both</source>
        <translation>docs 或 sources，用于二者兼有的目录树</translation>
    </message>
    <message>
        <source>look for the headers of sources in this folder; may be repeated</source>
        <translation>在此文件夹中查找源文件的头文件；可重复</translation>
    </message>
    <message>
        <source>take those folders from this compile_commands.json</source>
        <translation>从此 compile_commands.json 获取这些文件夹</translation>
    </message>
    <message>
        <source>leave out the files that match; may be repeated</source>
        <translation>排除匹配的文件；可重复</translation>
    </message>
    <message>
        <source>read this file in place of .incmap.toml</source>
        <translation>读取此文件以代替 .incmap.toml</translation>
    </message>
    <message>
        <source>follow symbolic links out of the folder</source>
        <translation>跟随指向文件夹之外的符号链接</translation>
    </message>
    <message>
        <source>--read must be docs or sources</source>
        <translation>--read 必须是 docs 或 sources</translation>
    </message>
    <message>
        <source>includes read from the sources</source>
        <translation>包含关系读自源文件</translation>
    </message>
    <message>
        <source>Only the files that both hold are compared. Left out: %1 in the sources, and %2 in the docs.</source>
        <translation>仅比较双方都有的文件。未比较：源码中 %1 个，文档中 %2 个。</translation>
    </message>
    <message>
        <source>Rank the includes and headers by what cutting them would save.</source>
        <translation>按剪除后的节省为包含和头文件排序。</translation>
    </message>
    <message>
        <source>Check the rules in .incmap.toml. Exits 1 if one is broken for certain.</source>
        <translation>检查 .incmap.toml 中的规则。确定违反时以 1 退出。</translation>
    </message>
    <message>
        <source>Reads and compares the include graphs of Doxygen docs and of C and C++ sources.</source>
        <translation>读取并比较 Doxygen 文档以及 C 和 C++ 源码的包含图。</translation>
    </message>
    <message>
        <source>sum over the files that match, and not over the source files</source>
        <translation>对匹配的文件求和，而不是对源文件求和</translation>
    </message>
    <message>
        <source>list this many rows; 20 by default, and all with 0</source>
        <translation>列出的行数；默认 20，0 表示全部</translation>
    </message>
    <message>
        <source>report only what this earlier release did not break</source>
        <translation>仅报告此早期版本未违反的内容</translation>
    </message>
    <message>
        <source>--top must be a whole number from 0</source>
        <translation>--top 必须是不小于 0 的整数</translation>
    </message>
    <message>
        <source>reading these docs; --read sources reads the sources around them</source>
        <translation>正在读取这些文档；--read sources 可读取其周围的源文件</translation>
    </message>
    <message>
        <source>this holds no rules; here are some to start from</source>
        <translation>此文件没有规则；以下规则可作为起点</translation>
    </message>
    <message>
        <source>there is no .incmap.toml in the project or the current folder; here is one to start from</source>
        <translation>项目和当前文件夹中都没有 .incmap.toml；以下内容可作为起点</translation>
    </message>
    <message>
        <source>No file of this project includes this file.</source>
        <translation>此项目中没有文件包含该文件。</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>违反规则</translation>
    </message>
    <message>
        <source>Try cutting this include</source>
        <translation>试剪此包含</translation>
    </message>
    <message numerus="yes">
        <source>Try cutting these %Ln include(s)</source>
        <translation>
            <numerusform>试剪这 %Ln 个包含</numerusform>
        </translation>
    </message>
    <message>
        <source>This header is not part of the project, so its own includes are not known.</source>
        <translation>此头文件不属于本项目，因此它自身的包含未知。</translation>
    </message>
    <message>
        <source>The line is not known: these docs have no listing that shows it.</source>
        <translation>行号未知：这些文档中没有显示该行的源码列表。</translation>
    </message>
    <message>
        <source>%1 is no longer here.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>--view needs a whole release, and this is one graph</source>
        <translation>--view 需要完整的版本，而这只是一张图</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>With the cuts</source>
        <translation>剪除后</translation>
    </message>
    <message>
        <source>this editor could not be started</source>
        <translation>无法启动此编辑器</translation>
    </message>
    <message>
        <source>Show the #include</source>
        <translation>显示 #include</translation>
    </message>
    <message numerus="yes">
        <source>To break it, cut %Ln include(s)</source>
        <translation>
            <numerusform>剪除 %Ln 个包含即可打破</numerusform>
        </translation>
    </message>
    <message>
        <source>Files that lose headers</source>
        <translation>失去头文件的文件</translation>
    </message>
    <message>
        <source>None does: each header still comes in another way.</source>
        <translation>没有：每个头文件仍可通过其他途径引入。</translation>
    </message>
    <message>
        <source>Broken rules</source>
        <translation>违反的规则</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed; incmap-cli lint lists them all.</source>
        <translation>仅列出前 %L1 个；incmap-cli lint 可列出全部。</translation>
    </message>
    <message>
        <source>Copy a rule that forbids this</source>
        <translation>复制禁止它的规则</translation>
    </message>
    <message>
        <source>The rule is on the clipboard. Paste it into .incmap.toml.</source>
        <translation>规则已复制到剪贴板。请粘贴到 .incmap.toml 中。</translation>
    </message>
    <message>
        <source>Hide headers from outside the project, such as system headers</source>
        <translation>隐藏项目之外的头文件，例如系统头文件</translation>
    </message>
    <message>
        <source>Select a file of the project to see its includes before and after.</source>
        <translation>选择项目中的文件以查看其前后的包含。</translation>
    </message>
    <message>
        <source>Open in Editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Select a file to read its source here.</source>
        <translation>选择文件以在此阅读其源码。</translation>
    </message>
    <message>
        <source>No known include breaks a rule of %1.</source>
        <translation>没有已知的包含违反 %1 中的规则。</translation>
    </message>
    <message>
        <source>headers pulled in, in total (%1)</source>
        <translation>引入的头文件总数（%1）</translation>
    </message>
    <message>
        <source>known headers pulled in, in total (%1)</source>
        <translation>已知引入的头文件总数（%1）</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>A cut saves</source>
        <translation>剪除可节省</translation>
    </message>
    <message>
        <source>How much the total falls without this one include</source>
        <translation>去掉这一个包含后总数减少多少</translation>
    </message>
    <message>
        <source>How much the total falls if nothing includes this header</source>
        <translation>没有文件包含此头文件时总数减少多少</translation>
    </message>
    <message>
        <source>The files to compile again when it changes, and their share of all</source>
        <translation>它改动后需重新编译的文件及其占比</translation>
    </message>
    <message>
        <source>What it brings in, and the share of all headers</source>
        <translation>它引入的内容及其占全部头文件的比例</translation>
    </message>
    <message>
        <source>the count was cancelled</source>
        <translation>统计已取消</translation>
    </message>
    <message>
        <source>Sum over: all source files</source>
        <translation>求和范围：所有源文件</translation>
    </message>
    <message>
        <source>Patterns of the files to sum over, such as src/** or include/**</source>
        <translation>要求和的文件模式，例如 src/** 或 include/**</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Count files</source>
        <translation>统计文件</translation>
    </message>
    <message>
        <source>Count lines</source>
        <translation>统计行数</translation>
    </message>
    <message>
        <source>Try the cut</source>
        <translation>试剪</translation>
    </message>
    <message>
        <source>Show in its graph</source>
        <translation>在图中显示</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>重新统计</translation>
    </message>
    <message>
        <source>There are no costs to show: %1.</source>
        <translation>没有可显示的成本：%1。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>No cut would save anything.</source>
        <translation>任何剪除都不会带来节省。</translation>
    </message>
    <message>
        <source>Working tree</source>
        <translation>工作树</translation>
    </message>
    <message>
        <source>Folder in it (optional)</source>
        <translation>其中的文件夹（可选）</translation>
    </message>
    <message>
        <source>Trial without %1 → %2.</source>
        <translation>试剪 %1 → %2。</translation>
    </message>
    <message numerus="yes">
        <source>Trial without %Ln include(s).</source>
        <translation>
            <numerusform>试剪 %Ln 个包含。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing on disk changes.</source>
        <translation>磁盘上的文件不会改变。</translation>
    </message>
    <message>
        <source>Copy the cuts</source>
        <translation>复制剪除列表</translation>
    </message>
    <message>
        <source>The cuts are on the clipboard, one on each line.</source>
        <translation>剪除列表已复制到剪贴板，每行一个。</translation>
    </message>
    <message>
        <source>End the trial</source>
        <translation>结束试剪</translation>
    </message>
    <message>
        <source>A viewer and editor for the include graphs of Doxygen docs and of C and C++ sources.

MIT licence. The German and Chinese texts are model-translated.</source>
        <translation>Doxygen 文档以及 C 和 C++ 源码包含图的查看器和编辑器。

MIT 许可证。德文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Try Cutting</source>
        <translation>试剪</translation>
    </message>
    <message>
        <source>Take Back the Last Cut</source>
        <translation>撤回上一次剪除</translation>
    </message>
    <message>
        <source>Copy a Rule That Forbids It</source>
        <translation>复制禁止它的规则</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>在编辑器中打开(&amp;E)</translation>
    </message>
    <message>
        <source>C&amp;hoose the Editor…</source>
        <translation>选择编辑器(&amp;H)…</translation>
    </message>
    <message>
        <source>Reading Options</source>
        <translation>读取选项</translation>
    </message>
    <message>
        <source>C or C++ sources</source>
        <translation>C 或 C++ 源码</translation>
    </message>
    <message>
        <source>One pattern to a line, such as third_party/**</source>
        <translation>每行一个模式，例如 third_party/**</translation>
    </message>
    <message>
        <source>One folder to a line, as for the compiler&apos;s -I</source>
        <translation>每行一个文件夹，同编译器的 -I</translation>
    </message>
    <message>
        <source>Compile commands</source>
        <translation>编译命令</translation>
    </message>
    <message>
        <source>These add to the settings in %1.</source>
        <translation>这些设置会补充 %1 中的设置。</translation>
    </message>
    <message>
        <source>An .incmap.toml in the project&apos;s root keeps such settings for everyone.</source>
        <translation>项目根目录下的 .incmap.toml 可为所有人保存这些设置。</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>包含文件夹</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>The command that opens file %f at line %l, such as: code -g %f:%l
Leave it empty for the desktop&apos;s editor.</source>
        <translation>在第 %l 行打开文件 %f 的命令，例如：code -g %f:%l
留空则使用桌面默认编辑器。</translation>
    </message>
    <message>
        <source>Shows and compares the include graphs of Doxygen docs and of C and C++ sources.</source>
        <translation>显示并比较 Doxygen 文档以及 C 和 C++ 源码的包含图。</translation>
    </message>
    <message>
        <source>conditional includes are hidden</source>
        <translation>已隐藏条件包含</translation>
    </message>
    <message>
        <source>select a row to try its cut; double-click it to draw its graph</source>
        <translation>选择一行以试剪；双击可绘制其图</translation>
    </message>
    <message>
        <source>These are the Doxygen docs in this tree. It holds C or C++ sources too.</source>
        <translation>这是此目录树中的 Doxygen 文档。其中还有 C 或 C++ 源码。</translation>
    </message>
    <message>
        <source>Read the Sources</source>
        <translation>读取源码</translation>
    </message>
    <message>
        <source>This tree holds C or C++ sources as well as docs.</source>
        <translation>此目录树中既有文档，也有 C 或 C++ 源码。</translation>
    </message>
    <message>
        <source>Symbolic links lead out of this folder. They were not followed.</source>
        <translation>有符号链接指向此文件夹之外，未予跟随。</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>What cutting each include would save</source>
        <translation>剪除每个包含可节省多少</translation>
    </message>
    <message>
        <source>Hide Co&amp;nditional Includes</source>
        <translation>隐藏条件包含(&amp;N)</translation>
    </message>
    <message>
        <source>A checkout, an archive or a git revision; it needs no build</source>
        <translation>检出目录、压缩包或 git 修订；无需构建</translation>
    </message>
    <message>
        <source>Any two of these, or two git revisions</source>
        <translation>以上任意两个，或两个 git 修订</translation>
    </message>
    <message>
        <source>this include folder does not exist</source>
        <translation>此包含目录不存在</translation>
    </message>
    <message>
        <source>No certain violation was found, but see the warnings.</source>
        <translation>未发现确定的违规，但请查看警告。</translation>
    </message>
    <message>
        <source>No certain violation is new since %1, but see the warnings.</source>
        <translation>自 %1 以来没有新的确定违规，但请查看警告。</translation>
    </message>
    <message>
        <source>A file that still needs one of them must include it directly.</source>
        <translation>仍需要其中某个头文件的文件必须直接包含它。</translation>
    </message>
    <message>
        <source>Newly broken rules</source>
        <translation>新违反的规则</translation>
    </message>
    <message>
        <source>take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>删去的包含</translation>
    </message>
    <message>
        <source>this is not a commit</source>
        <translation>这不是一个提交</translation>
    </message>
    <message>
        <source>no tag matches %1</source>
        <translation>没有标签与 %1 匹配</translation>
    </message>
    <message>
        <source>write a range with two dots, as in A..B:DIR</source>
        <translation>范围请用两个点书写，如 A..B:DIR</translation>
    </message>
    <message>
        <source>no commit of this range changes that folder</source>
        <translation>此范围内没有提交改动该文件夹</translation>
    </message>
    <message>
        <source>this names several revisions; give one, or ask for their history</source>
        <translation>这指向多个修订；请给出一个，或查询它们的历史</translation>
    </message>
    <message>
        <source>this is one file, and a history needs whole releases</source>
        <translation>这只是一个文件，而历史需要完整的版本</translation>
    </message>
    <message>
        <source>this does not hold several releases. For a history, give several paths, a range of commits such as v1.0..HEAD:, or tags as in &apos;v*:&apos;</source>
        <translation>这里没有多个版本。要查看历史，请给出多个路径、一个提交范围（如 v1.0..HEAD:）或标签（如 &apos;v*:&apos;）</translation>
    </message>
    <message>
        <source>too many releases for one history: the limit is %1</source>
        <translation>一段历史中的版本过多：上限为 %1</translation>
    </message>
    <message>
        <source>this is not a whole release</source>
        <translation>这不是一个完整的版本</translation>
    </message>
    <message>
        <source>no release has a file or folder named %1</source>
        <translation>没有任何版本含有名为 %1 的文件或文件夹</translation>
    </message>
    <message>
        <source>%1 names several files or folders</source>
        <translation>%1 对应多个文件或文件夹</translation>
    </message>
    <message>
        <source>--include takes FROM:TO, and not %1</source>
        <translation>--include 需要 FROM:TO，而不是 %1</translation>
    </message>
    <message>
        <source>no release has the include %1</source>
        <translation>没有任何版本含有包含关系 %1</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>The total counts the headers that each source file pulls in, summed over all of them.</source>
        <translation>总计是每个源文件引入的头文件数之和。</translation>
    </message>
    <message>
        <source>There from the start</source>
        <translation>从一开始就有</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Came in</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>No longer seen</source>
        <translation>不再出现</translation>
    </message>
    <message>
        <source>Includes: %1</source>
        <translation>包含关系：%1</translation>
    </message>
    <message>
        <source>Pulls in %1</source>
        <translation>引入 %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Whether the release before had it is not known</source>
        <translation>不知道上一个版本是否有它</translation>
    </message>
    <message>
        <source>Whether this release has it is not known</source>
        <translation>不知道此版本是否有它</translation>
    </message>
    <message>
        <source>No edit of an include explains this: files moved, or the releases show different things</source>
        <translation>没有任何包含关系的改动能解释这一点：文件移动了，或各版本显示的内容不同</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more edit(s)</source>
        <translation>
            <numerusform>以及另外 %Ln 处改动</numerusform>
        </translation>
    </message>
    <message>
        <source>Includes between them</source>
        <translation>它们之间的包含关系</translation>
    </message>
    <message>
        <source>Headers pulled in through it</source>
        <translation>经由它引入的头文件</translation>
    </message>
    <message>
        <source>Headers pulled in</source>
        <translation>引入的头文件</translation>
    </message>
    <message>
        <source>Headers pulled in from elsewhere</source>
        <translation>从别处引入的头文件</translation>
    </message>
    <message>
        <source>%1, as far as is known</source>
        <translation>%1（就已知而言）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new cycle(s)</source>
        <translation>
            <numerusform>%Ln 个新循环</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new violation(s) of the rules</source>
        <translation>
            <numerusform>%Ln 处新的违规</numerusform>
        </translation>
    </message>
    <message>
        <source>the first release</source>
        <translation>第一个版本</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them only likely</source>
        <translation>
            <numerusform>其中 %Ln 个只是很可能</numerusform>
        </translation>
    </message>
    <message>
        <source>files %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>no include changed</source>
        <translation>包含关系没有变化</translation>
    </message>
    <message>
        <source>Say what changed in each of many releases, or when one file or include came.</source>
        <translation>说明多个版本中各自的变化，或某个文件或包含关系何时加入。</translation>
    </message>
    <message>
        <source>tell the history of this file or folder</source>
        <translation>给出此文件或文件夹的历史</translation>
    </message>
    <message>
        <source>tell the history of this include</source>
        <translation>给出此包含关系的历史</translation>
    </message>
    <message>
        <source>%1 is not in this release. Its graph comes back with it.</source>
        <translation>此版本中没有 %1。文件再次出现时，它的图也会回来。</translation>
    </message>
    <message>
        <source>This is the first release of the timeline.</source>
        <translation>这是时间线中的第一个版本。</translation>
    </message>
    <message>
        <source>There is nothing before it to compare it with. Details describes it.</source>
        <translation>它之前没有可比较的版本。“详情”中有它的说明。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>It is not in %1.</source>
        <translation>%1 中没有它。</translation>
    </message>
    <message>
        <source>+ includes</source>
        <translation>+ 包含</translation>
    </message>
    <message>
        <source>− includes</source>
        <translation>− 包含</translation>
    </message>
    <message numerus="yes">
        <source>%Ln release(s) apart</source>
        <translation>
            <numerusform>相隔 %Ln 个版本</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Rule broken</source>
        <translation>违反规则</translation>
    </message>
    <message>
        <source>New cycle</source>
        <translation>新循环</translation>
    </message>
    <message>
        <source>It has not been read yet.</source>
        <translation>尚未读取。</translation>
    </message>
    <message>
        <source>The history of %1</source>
        <translation>%1 的历史</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>The next release (Ctrl+Right)</source>
        <translation>下一个版本 (Ctrl+Right)</translation>
    </message>
    <message>
        <source>The release before (Ctrl+Left)</source>
        <translation>上一个版本 (Ctrl+Left)</translation>
    </message>
    <message numerus="yes">
        <source>Read the other %Ln release(s)</source>
        <translation>
            <numerusform>读取其余 %Ln 个版本</numerusform>
        </translation>
    </message>
    <message>
        <source>Of all tags</source>
        <translation>所有标签</translation>
    </message>
    <message>
        <source>Open with Its &amp;Maps in a New Tab</source>
        <translation>在新标签页中连同映射打开(&amp;M)</translation>
    </message>
    <message>
        <source>%1 holds several releases. See the timeline of all of them, or choose one to open or two to compare.</source>
        <translation>%1 中有多个版本。可以查看全部版本的时间线，也可以选择一个打开或选择两个进行比较。</translation>
    </message>
    <message>
        <source>Show the Timeline</source>
        <translation>显示时间线</translation>
    </message>
    <message>
        <source>Open the Sample&apos;s &amp;Timeline</source>
        <translation>打开示例的时间线(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;arlier Release</source>
        <translation>上一个版本(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Release</source>
        <translation>下一个版本(&amp;N)</translation>
    </message>
    <message>
        <source>Ti&amp;meline</source>
        <translation>时间线(&amp;M)</translation>
    </message>
    <message>
        <source>what to open; a PATCH, or OLD and NEW, to compare; or more for a timeline</source>
        <translation>要打开的内容；用于比较的 PATCH 或 OLD 和 NEW；更多路径则显示时间线</translation>
    </message>
    <message>
        <source>overview, matrix, files or costs; or timeline, for several releases</source>
        <translation>overview、matrix、files 或 costs；多个版本时可用 timeline</translation>
    </message>
    <message>
        <source>--view must be overview, matrix, files, costs or timeline</source>
        <translation>--view 必须是 overview、matrix、files、costs 或 timeline</translation>
    </message>
    <message>
        <source>click a release in the timeline, or drag across several to compare the ends</source>
        <translation>在时间线中点击一个版本，或拖过多个版本以比较两端</translation>
    </message>
    <message>
        <source>A history</source>
        <translation>一段历史</translation>
    </message>
    <message>
        <source>A folder of releases, git tags, or a range of commits</source>
        <translation>一个版本文件夹、git 标签或一个提交范围</translation>
    </message>
    <message>
        <source>includes %1</source>
        <comment>how many came and left</comment>
        <translation>包含关系 %1</translation>
    </message>
    <message>
        <source>The last change before this</source>
        <translation>此前最近的变化</translation>
    </message>
    <message>
        <source>The next change</source>
        <translation>下一次变化</translation>
    </message>
    <message>
        <source>Step through the releases</source>
        <translation>逐个查看版本</translation>
    </message>
    <message>
        <source>Step to one that changed</source>
        <translation>跳到有变化的版本</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>Compare a longer range</source>
        <translation>比较更长的范围</translation>
    </message>
    <message>
        <source>Drag, Shift+Right</source>
        <translation>拖动、Shift+Right</translation>
    </message>
    <message>
        <source>no commit of this range changes a file</source>
        <translation>此范围内没有提交改动任何文件</translation>
    </message>
    <message>
        <source>no such file or folder; a range of commits, or tags, need a colon at the end</source>
        <translation>没有这个文件或文件夹；提交范围或标签的末尾需要一个冒号</translation>
    </message>
    <message>
        <source>A PATH may hold several releases, be a range A..B:DIR, or name tags, as &apos;v*:DIR&apos; does.</source>
        <translation>PATH 可以包含多个版本，也可以是范围 A..B:DIR，或像 &apos;v*:DIR&apos; 那样指定标签。</translation>
    </message>
    <message>
        <source>A timeline keeps no maps. Choose Compare &gt; Open with Its Maps in a New Tab.</source>
        <translation>时间线不保留映射。请选择“比较 &gt; 在新标签页中连同映射打开”。</translation>
    </message>
    <message>
        <source>Of the commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Those between the two revisions; if they are the same, all up to there</source>
        <translation>两个修订之间的提交；若两者相同，则为到该处为止的全部提交</translation>
    </message>
    <message>
        <source>Timeline of a &amp;Git Repository…</source>
        <translation>Git 仓库的时间线(&amp;G)…</translation>
    </message>
    <message>
        <source>In other releases</source>
        <translation>在其他版本中</translation>
    </message>
    <message>
        <source>%1 dropped %2</source>
        <comment>a whole sentence</comment>
        <translation>%1 去掉了 %2</translation>
    </message>
    <message>
        <source>No edit of an include explains this: one release leaves more unknown</source>
        <translation>没有任何包含关系的改动能解释这一点：其中一个版本的未知内容更多</translation>
    </message>
    <message>
        <source>this is another page than that of %1</source>
        <translation>这不是 %1 的页面</translation>
    </message>
    <message>
        <source>this is not a listing that Doxygen wrote</source>
        <translation>这不是 Doxygen 生成的源码清单</translation>
    </message>
    <message>
        <source>a map in a revision, an archive, a patch or a site cannot be written</source>
        <translation>无法写入修订、压缩包、补丁或网站中的映射</translation>
    </message>
    <message>
        <source>this is not in the cache, and Incmap is working offline</source>
        <translation>缓存中没有此内容，而 Incmap 正在离线工作</translation>
    </message>
    <message>
        <source>the host %1 is unknown; check the address and your connection</source>
        <translation>主机 %1 未知；请检查地址和网络连接</translation>
    </message>
    <message>
        <source>the server refused the connection</source>
        <translation>服务器拒绝了连接</translation>
    </message>
    <message>
        <source>the server&apos;s certificate cannot be verified: %1</source>
        <translation>无法验证服务器的证书：%1</translation>
    </message>
    <message>
        <source>the proxy cannot be used: %1</source>
        <translation>无法使用代理：%1</translation>
    </message>
    <message>
        <source>the server did not answer in time</source>
        <translation>服务器未及时应答</translation>
    </message>
    <message>
        <source>the connection was cut before the whole answer came</source>
        <translation>应答尚未收完，连接已中断</translation>
    </message>
    <message>
        <source>this cannot be fetched: %1</source>
        <translation>无法获取此内容：%1</translation>
    </message>
    <message>
        <source>the server has no such page (HTTP %1)</source>
        <translation>服务器上没有此页面（HTTP %1）</translation>
    </message>
    <message>
        <source>the server is too busy; try again later (HTTP %1)</source>
        <translation>服务器繁忙；请稍后再试（HTTP %1）</translation>
    </message>
    <message>
        <source>this needs a login, as in https://NAME:PASSWORD@host/, and none was accepted (HTTP %1)</source>
        <translation>此处需要登录，如 https://NAME:PASSWORD@host/，但没有被接受的登录信息（HTTP %1）</translation>
    </message>
    <message>
        <source>the server forbids this; it may need a login (HTTP %1)</source>
        <translation>服务器禁止访问；可能需要登录（HTTP %1）</translation>
    </message>
    <message>
        <source>the server answered with an error (HTTP %1)</source>
        <translation>服务器返回了错误（HTTP %1）</translation>
    </message>
    <message>
        <source>this is not a valid http or https address</source>
        <translation>这不是有效的 http 或 https 地址</translation>
    </message>
    <message>
        <source>a site cannot be searched for releases; give the address of each</source>
        <translation>无法在网站中查找各个版本；请分别给出它们的地址</translation>
    </message>
    <message>
        <source>this redirects to %1, which is less safe and was not followed</source>
        <translation>此地址重定向到安全性较低的 %1，因此未跟随</translation>
    </message>
    <message>
        <source>this redirects in a circle, or more than %1 times</source>
        <translation>此地址循环重定向，或重定向超过 %1 次</translation>
    </message>
    <message>
        <source>too many pages on one site: the limit is %1</source>
        <translation>网站的页面过多：上限为 %1</translation>
    </message>
    <message>
        <source>this leads to a login page, and Incmap cannot log in there. Download the docs, and open their folder</source>
        <translation>此地址指向登录页面，Incmap 无法在此登录。请下载文档并打开其文件夹</translation>
    </message>
    <message>
        <source>these Doxygen docs list no files. They need SHOW_FILES=YES, and documented files</source>
        <translation>这份 Doxygen 文档未列出任何文件。它需要 SHOW_FILES=YES 以及带文档的文件</translation>
    </message>
    <message>
        <source>this is not a site that Doxygen wrote: it has no files.html. Give the address of any page of the docs</source>
        <translation>这不是 Doxygen 生成的网站：其中没有 files.html。请给出文档中任一页面的地址</translation>
    </message>
    <message>
        <source>this leads to %1, which is not a site that Doxygen wrote</source>
        <translation>此地址指向 %1，而它不是 Doxygen 生成的网站</translation>
    </message>
    <message>
        <source>the server sends %1 in its place, which was not fetched</source>
        <translation>服务器改为指向 %1，未予获取</translation>
    </message>
    <message>
        <source>this was not fetched, since the server has stopped answering</source>
        <translation>服务器已不再应答，因此未获取此内容</translation>
    </message>
    <message>
        <source>Incmap&apos;s network module cannot be loaded; install it again. %1</source>
        <translation>无法加载 Incmap 的网络模块；请重新安装。%1</translation>
    </message>
    <message>
        <source>the patch shows only parts of its maps, which is too little to match them with this site</source>
        <translation>补丁只显示了映射的一部分，不足以与此网站核对</translation>
    </message>
    <message>
        <source>this site matches neither side, so its includes were not used. It may show another release</source>
        <translation>此网站与两侧均不符，因此未使用其包含关系。它可能是另一个版本</translation>
    </message>
    <message>
        <source>this site no longer matches the map, so its includes were not used. It may show another release</source>
        <translation>此网站已与映射不符，因此未使用其包含关系。它可能是另一个版本</translation>
    </message>
    <message>
        <source>A PATH is a folder of docs or sources, a map, a page or graph SVG, an archive, ARCHIVE/DIR, REV:DIR, or the http or https address of published docs.
A PATCH is a unified diff, or - for standard input.</source>
        <translation>PATH 可以是文档或源码文件夹、映射文件、页面或图的 SVG、压缩包、ARCHIVE/DIR、REV:DIR，或已发布文档的 http 或 https 地址。
PATCH 是统一格式的 diff，- 表示标准输入。</translation>
    </message>
    <message>
        <source>read addresses from the cache, and use no network</source>
        <translation>从缓存读取地址，不使用网络</translation>
    </message>
    <message>
        <source>The page is loading…</source>
        <translation>正在加载页面…</translation>
    </message>
    <message>
        <source>Give the docs address…</source>
        <translation>给出文档地址…</translation>
    </message>
    <message>
        <source>Fetch from %1</source>
        <translation>从 %1 获取</translation>
    </message>
    <message>
        <source>Docs Address</source>
        <translation>文档地址</translation>
    </message>
    <message>
        <source>Incmap will fetch the pages from this http or https address:</source>
        <translation>Incmap 将从此 http 或 https 地址获取页面：</translation>
    </message>
    <message>
        <source>An address must start with http:// or https://.</source>
        <translation>地址必须以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
        <source>Open Address</source>
        <translation>打开地址</translation>
    </message>
    <message>
        <source>The address of published Doxygen docs, or of any page or map in them:</source>
        <translation>已发布的 Doxygen 文档的地址，或其中任一页面或映射的地址：</translation>
    </message>
    <message>
        <source>Folders, files or addresses</source>
        <translation>文件夹、文件或地址</translation>
    </message>
    <message>
        <source>A folder of docs or sources, an archive, a map or an address</source>
        <translation>文档或源码文件夹、压缩包、映射或地址</translation>
    </message>
    <message>
        <source>The web cache is empty now. It held %1.</source>
        <translation>网络缓存现已清空，原有 %1。</translation>
    </message>
    <message>
        <source>Open A&amp;ddress…</source>
        <translation>打开地址(&amp;D)…</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy an address, a patch or a map first.</source>
        <translation>剪贴板中没有文本。请先复制地址、补丁或映射。</translation>
    </message>
    <message>
        <source>Readin&amp;g Options…</source>
        <translation>读取选项(&amp;G)…</translation>
    </message>
    <message>
        <source>Load the Site&apos;s &amp;Includes</source>
        <translation>加载网站的包含关系(&amp;I)</translation>
    </message>
    <message>
        <source>Clear the &amp;Web Cache</source>
        <translation>清空网络缓存(&amp;W)</translation>
    </message>
    <message>
        <source>The rest of the site is loading</source>
        <translation>正在加载网站的其余部分</translation>
    </message>
    <message>
        <source>Only this page has been loaded; F5 loads the whole site</source>
        <translation>仅加载了此页面；按 F5 加载整个网站</translation>
    </message>
    <message>
        <source>Load Its Includes</source>
        <translation>加载其包含关系</translation>
    </message>
    <message>
        <source>Their web address, their HTML folder, or a .zip or .tar archive of it</source>
        <translation>其网址、HTML 文件夹，或该文件夹的 .zip 或 .tar 压缩包</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that. Close some tabs or other programs, and try again.</source>
        <translation>内存不足，无法完成此操作。请关闭一些标签页或其他程序，然后重试。</translation>
    </message>
    <message>
        <source>Your unsaved edits are still there.</source>
        <translation>未保存的编辑仍然保留。</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>(too long to edit here)</source>
        <translation>（过长，无法在此编辑）</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>no secure connection could be made; if the server does not offer https, start the address with http://</source>
        <translation>无法建立安全连接；如果服务器不支持 https，请以 http:// 开头输入地址</translation>
    </message>
    <message>
        <source>That counts only the known includes.</source>
        <translation>这只计入已知的包含关系。</translation>
    </message>
    <message>
        <source>closes a cycle or breaks a rule</source>
        <translation>形成循环或违反规则</translation>
    </message>
    <message>
        <source>As long as the graph stays the same, Doxygen keeps your edits. Keep a copy of any that must last.</source>
        <translation>只要图不变，Doxygen 就会保留您的编辑。如需长期保留，请另存一份副本。</translation>
    </message>
    <message>
        <source>Direct includers</source>
        <translation>直接包含者</translation>
    </message>
    <message>
        <source>Known includers</source>
        <translation>已知的包含者</translation>
    </message>
    <message>
        <source>The docs address that you gave is %1</source>
        <translation>您提供的文档地址是 %1</translation>
    </message>
    <message>
        <source>Give two to compare them, or more for a timeline: the oldest first, with spaces between. To compare an address with a folder, use Compare.</source>
        <translation>输入两个地址可进行比较，输入更多可显示时间线：最早的在前，以空格分隔。要比较地址与文件夹，请使用“比较”。</translation>
    </message>
    <message>
        <source>Gi&amp;ve the Docs Address…</source>
        <translation>提供文档地址(&amp;V)…</translation>
    </message>
    <message>
        <source>Pages now come from the site. Its #include lists can also name the boxes and make the includes certain.</source>
        <translation>页面现在来自该网站。它的 #include 列表还可以为方框命名并确认包含关系。</translation>
    </message>
    <message numerus="yes">
        <source>Much of this could not be read: the includes of %Ln file(s) are not known. The list of problems in the status bar says why.</source>
        <translation>
            <numerusform>大量内容无法读取：有 %Ln 个文件的包含关系未知。状态栏中的问题列表说明了原因。</numerusform>
        </translation>
    </message>
    <message>
        <source>this folder cannot be looked into; if it is a submodule, check it out</source>
        <translation>无法查看此文件夹；如果它是子模块，请将其检出</translation>
    </message>
    <message>
        <source>which file %1 names is not known, since %2 cannot be looked into</source>
        <translation>无法查看 %2，因此不知道 %1 指的是哪个文件</translation>
    </message>
    <message>
        <source>this link leads to no file here</source>
        <translation>此链接没有指向这里的任何文件</translation>
    </message>
    <message>
        <source>the pattern %1 excludes no file</source>
        <translation>模式 %1 没有排除任何文件</translation>
    </message>
    <message>
        <source>git cannot say which files it ignores, so all are read: %1</source>
        <translation>git 无法说明它忽略哪些文件，因此读取全部文件：%1</translation>
    </message>
    <message>
        <source>git cannot be run: %1</source>
        <translation>无法运行 git：%1</translation>
    </message>
    <message>
        <source>the git object %1 is damaged or cut short</source>
        <translation>git 对象 %1 已损坏或被截断</translation>
    </message>
    <message>
        <source>It includes a macro or imports a module, is left out of the project, or could not be read.</source>
        <translation>该文件包含了宏或导入了模块，或者不属于项目，或者无法读取。</translation>
    </message>
    <message>
        <source>The rules could not be checked in full.</source>
        <translation>未能完整检查规则。</translation>
    </message>
    <message>
        <source>The file includes a header that a rule in .incmap.toml keeps from it.</source>
        <translation>该文件包含了 .incmap.toml 中的规则禁止它包含的头文件。</translation>
    </message>
    <message>
        <source>Remove the include, or move what the file needs to a header that it may include.</source>
        <translation>请删除该包含，或把文件所需的内容移到允许包含的头文件中。</translation>
    </message>
    <message>
        <source>The file includes a header from a layer that .incmap.toml puts above its own.</source>
        <translation>该文件包含了 .incmap.toml 中位于其上层的头文件。</translation>
    </message>
    <message>
        <source>Move what the file needs down to its own layer, or move the file up.</source>
        <translation>请把文件所需的内容下移到它所在的层，或把该文件上移。</translation>
    </message>
    <message>
        <source>The file pulls in more than its budget in .incmap.toml allows.</source>
        <translation>该文件引入的内容超出了 .incmap.toml 中的预算。</translation>
    </message>
    <message>
        <source>Run &quot;incmap-cli cost&quot; to see which includes bring in most.</source>
        <translation>运行“incmap-cli cost”可查看哪些包含引入的内容最多。</translation>
    </message>
    <message>
        <source>The file is one of several that include each other.</source>
        <translation>该文件是若干相互包含的文件之一。</translation>
    </message>
    <message>
        <source>Replace one include of the cycle with a forward declaration.</source>
        <translation>请用前置声明替换循环中的一个包含。</translation>
    </message>
    <message>
        <source>this chart has %1 arrows and %2 characters, and Mermaid draws at most %3 and %4; fold it with --depth, or use --format dot</source>
        <translation>此图有 %1 个箭头和 %2 个字符，而 Mermaid 最多绘制 %3 个和 %4 个；请用 --depth 折叠，或使用 --format dot</translation>
    </message>
    <message>
        <source>switches on %1</source>
        <translation>启用了 %1</translation>
    </message>
    <message>
        <source>switches off %1</source>
        <translation>停用了 %1</translation>
    </message>
    <message>
        <source>%1 takes a path on this computer, and no address</source>
        <translation>%1 需要本机上的路径，而不是网址</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read, so changes may be missing.</source>
        <translation>
            <numerusform>有 %n 个文件无法读取，因此可能遗漏了更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>let a check pass that could not read all that it needs</source>
        <translation>即使检查未能读取所需的全部内容，也让它通过</translation>
    </message>
    <message>
        <source>the check could not look at everything, so it does not pass; --allow-unread accepts that</source>
        <translation>检查未能查看全部内容，因此不通过；使用 --allow-unread 可接受这种情况</translation>
    </message>
    <message>
        <source>code scanning takes at most %1 results, so the rest are left out; --format json has them all</source>
        <translation>代码扫描最多接受 %1 条结果，其余已省略；--format json 包含全部结果</translation>
    </message>
    <message>
        <source>the pattern %1 matches no file of the project; excluded and ignored files do not count</source>
        <translation>模式 %1 不匹配项目中的任何文件；被排除和被忽略的文件不计在内</translation>
    </message>
    <message>
        <source>no such revision in this shallow clone; git fetch --unshallow brings the rest</source>
        <translation>此浅克隆中没有该修订；git fetch --unshallow 可获取其余部分</translation>
    </message>
    <message numerus="yes">
        <source>warning: and %n more file(s): %1</source>
        <translation>
            <numerusform>警告：另有 %n 个文件：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed maps</source>
        <translation>有变化的映射</translation>
    </message>
    <message>
        <source>Include changes</source>
        <translation>包含关系变更</translation>
    </message>
    <message>
        <source>still includes %1</source>
        <translation>仍包含 %1</translation>
    </message>
    <message>
        <source>Includes of a header that is no longer there</source>
        <translation>对已不存在的头文件的包含</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation>仅列出前 %L1 项。</translation>
    </message>
    <message>
        <source>Include rules</source>
        <translation>包含规则</translation>
    </message>
    <message>
        <source>--weight must be one of: %1</source>
        <translation>--weight 必须是以下之一：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln root file(s) pull in %1 headers in total.</source>
        <translation>
            <numerusform>%Ln 个根文件共引入 %1 个头文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines read</source>
        <translation>读取的行数</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1 十亿</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 百万</translation>
    </message>
    <message numerus="yes">
        <source>The compiler reads about %1 lines for %Ln root file(s).</source>
        <translation>
            <numerusform>编译器为 %Ln 个根文件读取约 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>code can be checked only against two whole releases</source>
        <translation>只能对照两个完整版本检查代码</translation>
    </message>
    <message>
        <source>none of these sources includes a header of %1</source>
        <translation>这些源文件都没有包含 %1 的头文件</translation>
    </message>
    <message>
        <source>%1, in total: %2 before and %3 after (%4).</source>
        <translation>%1，总计：之前 %2，之后 %3（%4）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) are only likely.</source>
        <translation>
            <numerusform>%Ln 个包含只是可能存在。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) depend on an #if.</source>
        <translation>
            <numerusform>%Ln 个包含取决于 #if。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) may include more than is known.</source>
        <translation>
            <numerusform>%Ln 个文件包含的内容可能多于已知。</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard headers count as in %1, the default.</source>
        <translation>标准头文件按默认的 %1 计算。</translation>
    </message>
    <message>
        <source>Standard headers count as in %1, as you chose.</source>
        <translation>标准头文件按您选择的 %1 计算。</translation>
    </message>
    <message>
        <source>Standard headers count as in %1, as the compile commands say.</source>
        <translation>标准头文件按编译命令指定的 %1 计算。</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>未计入：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test file(s)</source>
        <translation>
            <numerusform>%Ln 个测试文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example file(s)</source>
        <translation>
            <numerusform>%Ln 个示例文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln third-party file(s)</source>
        <translation>
            <numerusform>%Ln 个第三方文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of tests, examples or third parties count too.</source>
        <translation>
            <numerusform>%Ln 个测试、示例或第三方文件也计算在内。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside: %1.</source>
        <translation>不计入：%1。</translation>
    </message>
    <message>
        <source>%1 brings them in.</source>
        <translation>使用 %1 可将其计入。</translation>
    </message>
    <message>
        <source>The totals are not comparable: one release lacks pages or includes that the other shows.</source>
        <translation>总计不可比较：一个版本缺少另一个版本所显示的页面或包含。</translation>
    </message>
    <message>
        <source>Reads %1 lines</source>
        <translation>读取 %1 行</translation>
    </message>
    <message>
        <source>Lines read through it</source>
        <translation>经由它读取的行数</translation>
    </message>
    <message>
        <source>Lines read for it</source>
        <translation>为它读取的行数</translation>
    </message>
    <message>
        <source>The compiler reads %1 lines</source>
        <translation>编译器读取 %1 行</translation>
    </message>
    <message>
        <source>Its source files pull in %L1 headers</source>
        <translation>其源文件引入 %L1 个头文件</translation>
    </message>
    <message>
        <source>%1; not comparable with the release before</source>
        <translation>%1；与上一版本不可比较</translation>
    </message>
    <message>
        <source>%1, and drops %2</source>
        <translation>%1，并去掉 %2</translation>
    </message>
    <message>
        <source>%1, and adds %2</source>
        <translation>%1，并添加 %2</translation>
    </message>
    <message>
        <source>%3: %L1 this way, %L2 the other way</source>
        <translation>%3：此方向 %L1 个，反方向 %L2 个</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Third-party</source>
        <translation>第三方</translation>
    </message>
    <message>
        <source>Against the layering: these includes close a loop of folders.</source>
        <translation>逆层次：这些包含使文件夹形成环。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n cycle(s) today. With --since, this rule lets only old ones pass.</source>
        <translation>
            <numerusform>目前有 %n 个循环。配合 --since，此规则只放过已有的循环。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each layer may include only those after it. That holds today.</source>
        <translation>每一层只能包含其后的层。目前满足此规则。</translation>
    </message>
    <message>
        <source>Most of the code follows this order, but not all. Adopt it with --since.</source>
        <translation>大部分代码遵循此顺序，但并非全部。可配合 --since 采用。</translation>
    </message>
    <message>
        <source>That was %1 without the cuts, a change of %2.</source>
        <translation>未切断时为 %1，变化 %2。</translation>
    </message>
    <message>
        <source>That was %1 before, a change of %2.</source>
        <translation>之前为 %1，变化 %2。</translation>
    </message>
    <message>
        <source>The earlier release is not comparable.</source>
        <translation>较早的版本不可比较。</translation>
    </message>
    <message>
        <source>%1. But it exists only under an #if, such as that of %2: %3</source>
        <translation>%1。但它只在 #if 条件下存在，例如 %2 的条件：%3</translation>
    </message>
    <message>
        <source>This file is a test.</source>
        <translation>此文件是测试。</translation>
    </message>
    <message>
        <source>This file is an example.</source>
        <translation>此文件是示例。</translation>
    </message>
    <message>
        <source>This file is third-party code.</source>
        <translation>此文件是第三方代码。</translation>
    </message>
    <message>
        <source>This is a public header.</source>
        <translation>这是公共头文件。</translation>
    </message>
    <message>
        <source> (%1 dropped %2)</source>
        <translation>（%1 去掉了 %2）</translation>
    </message>
    <message>
        <source> (%1 took over %2)</source>
        <translation>（%1 接手了 %2）</translation>
    </message>
    <message>
        <source>it</source>
        <comment>the edited file, as the subject of a clause</comment>
        <translation>它</translation>
    </message>
    <message>
        <source>%1 such as %2</source>
        <translation>%2 等 %1</translation>
    </message>
    <message>
        <source>%1, so it brings in %2 more lines, though no source file here reads more</source>
        <translation>%1，因此多引入 %2 行，但本项目的源文件读取量没有增加</translation>
    </message>
    <message>
        <source>%1, so it brings in %2 fewer lines, though no source file here reads less</source>
        <translation>%1，因此少引入 %2 行，但本项目的源文件读取量没有减少</translation>
    </message>
    <message>
        <source>%1, but no file reads more or less</source>
        <translation>%1，但各文件的读取量不变</translation>
    </message>
    <message>
        <source>%1, but no file gains or loses a header</source>
        <translation>%1，但没有文件增减头文件</translation>
    </message>
    <message>
        <source>%1 more</source>
        <comment>lines or headers</comment>
        <translation>多 %1</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <comment>lines or headers</comment>
        <translation>少 %1</translation>
    </message>
    <message>
        <source>%1 more and %2 fewer</source>
        <comment>lines or headers</comment>
        <translation>多 %1、少 %2</translation>
    </message>
    <message>
        <source>%1, so %2 reads %3 lines</source>
        <translation>%1，因此 %2 读取的行数%3</translation>
    </message>
    <message>
        <source>%1, so %2 pulls in %3 header</source>
        <translation>%1，因此 %2 引入的头文件数%3</translation>
    </message>
    <message>
        <source>%1, so %2 pulls in %3 headers</source>
        <translation>%1，因此 %2 引入的头文件数%3</translation>
    </message>
    <message>
        <source>%1, so %2 read %3 lines in all</source>
        <translation>%1，因此 %2读取的总行数%3</translation>
    </message>
    <message>
        <source>%1, so %2 pull in %3 headers in all</source>
        <translation>%1，因此 %2引入的头文件总数%3</translation>
    </message>
    <message>
        <source>%1 of the build</source>
        <translation>占整个构建的 %1</translation>
    </message>
    <message>
        <source>Lines that the compiler reads, summed over the source files</source>
        <translation>编译器读取的行数，按所有源文件求和</translation>
    </message>
    <message>
        <source>Lines that the compiler reads, summed over the headers, each by itself</source>
        <translation>编译器读取的行数，按各头文件单独计算后求和</translation>
    </message>
    <message>
        <source>Public headers that now include private ones</source>
        <translation>现在包含私有头文件的公共头文件</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>total not comparable</source>
        <translation>总计不可比较</translation>
    </message>
    <message>
        <source>The lines are those that the compiler reads, summed over the source files.</source>
        <translation>行数指编译器读取的行，按所有源文件求和。</translation>
    </message>
    <message>
        <source>These point upward in the order of the folders that most of the code follows.</source>
        <translation>在大部分代码遵循的文件夹顺序中，这些包含指向上层。</translation>
    </message>
    <message>
        <source>These point upward, in the order of the folders that leaves fewest such includes.</source>
        <translation>在此类包含最少的文件夹顺序中，这些包含指向上层。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation>
            <numerusform>%Ln 个文件夹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside header(s)</source>
        <translation>
            <numerusform>%Ln 个外部头文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s)</source>
        <translation>
            <numerusform>%Ln 个包含</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cycle(s)</source>
        <translation>
            <numerusform>%Ln 个循环</numerusform>
        </translation>
    </message>
    <message>
        <source>The compiler would read no less.</source>
        <translation>编译器的读取量不会减少。</translation>
    </message>
    <message>
        <source>The compiler would read %1 fewer lines, of %2.</source>
        <translation>编译器将少读取 %1 行（共 %2 行）。</translation>
    </message>
    <message>
        <source>Lines that would go if one of its own includes were cut:</source>
        <translation>切断它自己的一个包含可省去的行数：</translation>
    </message>
    <message>
        <source>Lines that would go if one include were cut.</source>
        <translation>切断一个包含可省去的行数。</translation>
    </message>
    <message>
        <source>lines that the compiler reads (%1)</source>
        <translation>编译器读取的行数（%1）</translation>
    </message>
    <message>
        <source>The totals in lines are not comparable, since some listings are missing.</source>
        <translation>缺少部分源码清单，因此总行数不可比较。</translation>
    </message>
    <message numerus="yes">
        <source>This is only what concerns the %Ln header(s) that %1 includes.</source>
        <translation>
            <numerusform>此处只列出与 %1 包含的 %Ln 个头文件有关的内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all changes</source>
        <translation>显示所有更改</translation>
    </message>
    <message>
        <source>Count only the code</source>
        <translation>只计入代码</translation>
    </message>
    <message>
        <source>put %1 under an #if</source>
        <translation>把 %1 放到了 #if 之下</translation>
    </message>
    <message>
        <source>dropped %1</source>
        <translation>去掉了 %1</translation>
    </message>
    <message>
        <source>%1 put %2 under an #if</source>
        <translation>%1 把 %2 放到了 #if 之下</translation>
    </message>
    <message>
        <source>; included by %1</source>
        <translation>；被 %1 包含</translation>
    </message>
    <message>
        <source>loses %1, since %2</source>
        <translation>失去 %1，因为 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln public header(s)</source>
        <translation>
            <numerusform>%Ln 个公共头文件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, so %2 loses %3</source>
        <translation>%1，因此 %2 失去 %3</translation>
    </message>
    <message>
        <source>May break your code</source>
        <translation>可能导致您的代码无法编译</translation>
    </message>
    <message>
        <source>Each header that you include is still there, and brings in all that you got from it.</source>
        <translation>您包含的每个头文件都还在，并且仍引入您从中得到的一切。</translation>
    </message>
    <message>
        <source>No longer brought in:</source>
        <translation>不再引入：</translation>
    </message>
    <message>
        <source>Now brought in only under an #if:</source>
        <translation>现在只在 #if 条件下引入：</translation>
    </message>
    <message>
        <source>Not certain, since these may still come another way, or came only under an #if:</source>
        <translation>不确定，因为它们可能仍经其他途径引入，或原本只在 #if 条件下引入：</translation>
    </message>
    <message>
        <source>count test, example or third-party files too; parted by commas</source>
        <translation>同时计入 test、example 或 third-party 文件；以逗号分隔</translation>
    </message>
    <message>
        <source>count the lines of standard headers by this standard; c++17 by default</source>
        <translation>按此标准计算标准头文件的行数；默认为 c++17</translation>
    </message>
    <message>
        <source>--with takes test, example and third-party, and not %1</source>
        <translation>--with 接受 test、example 和 third-party，不接受 %1</translation>
    </message>
    <message>
        <source>--std takes a standard such as c++20 or c11, and not %1</source>
        <translation>--std 接受 c++20 或 c11 之类的标准，不接受 %1</translation>
    </message>
    <message>
        <source>this must start with [%1], in single brackets</source>
        <translation>此处必须以单层方括号的 [%1] 开头</translation>
    </message>
    <message>
        <source>only what concerns the headers that these sources include</source>
        <translation>只列出与这些源文件所包含的头文件有关的内容</translation>
    </message>
    <message>
        <source>count lines, as by default where they are known, or files</source>
        <translation>按行数（lines，已知时为默认）或文件数（files）计算</translation>
    </message>
    <message>
        <source>All that the compiler reads for the file, with the standard headers</source>
        <translation>编译器为该文件读取的全部内容，含标准头文件</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Tests, examples and third-party code are set aside, and come last</source>
        <translation>测试、示例和第三方代码不计入，排在最后</translation>
    </message>
    <message>
        <source>Check M&amp;y Code…</source>
        <translation>检查我的代码(&amp;Y)…</translation>
    </message>
    <message>
        <source>%1: %2 → %3 (%4).</source>
        <translation>%1：%2 → %3（%4）。</translation>
    </message>
    <message>
        <source>As compiled, or else C++17</source>
        <translation>按编译命令，否则为 C++17</translation>
    </message>
    <message>
        <source>Count lines as in</source>
        <translation>行数计算标准</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Third-party code</source>
        <translation>第三方代码</translation>
    </message>
    <message>
        <source>Tangle: %1</source>
        <translation>缠结：%1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) point up</source>
        <translation>
            <numerusform>%Ln 个包含指向上方</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These folders all reach each other through includes. In the best order found, %Ln include(s) point upward.</source>
        <translation>
            <numerusform>这些文件夹通过包含彼此可达。在找到的最佳顺序中，有 %Ln 个包含指向上方。</numerusform>
        </translation>
    </message>
    <message>
        <source>These folders do not include each other, and stand equally high in the layering.</source>
        <translation>这些文件夹互不包含，在分层中处于同一高度。</translation>
    </message>
    <message>
        <source>This is set aside as tests, examples or third-party code, so the overview draws no arrows for it.</source>
        <translation>这部分作为测试、示例或第三方代码被搁置，因此概览不为它绘制箭头。</translation>
    </message>
    <message>
        <source>Show the commits between these tags</source>
        <translation>显示这两个标签之间的提交</translation>
    </message>
    <message>
        <source>Or double-click the step in the timeline</source>
        <translation>或在时间线中双击这一步</translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln include(s) to free %1</source>
        <translation>
            <numerusform>切断 %Ln 个包含即可解开 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to try it</source>
        <translation>点击试一试</translation>
    </message>
    <message>
        <source>What would untangle it most</source>
        <translation>最能解开缠结的改动</translation>
    </message>
    <message>
        <source>What would free it from its tangle</source>
        <translation>能使它脱离缠结的改动</translation>
    </message>
    <message>
        <source>± includes</source>
        <translation>± 包含</translation>
    </message>
    <message>
        <source>± pulled in</source>
        <translation>± 引入</translation>
    </message>
    <message>
        <source>± includers</source>
        <translation>± 包含者</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>已搁置</translation>
    </message>
    <message numerus="yes">
        <source>%Ln arrow(s) left out</source>
        <translation>
            <numerusform>省略了 %Ln 个箭头</numerusform>
        </translation>
    </message>
    <message>
        <source>See all in the matrix</source>
        <translation>在矩阵中查看全部</translation>
    </message>
    <message>
        <source>An arrow is left out where a chain of others leads the same way, and a tangle shows only its heaviest.</source>
        <translation>若已有箭头链通向同一处，则省略直接的箭头；缠结只显示其中最重的箭头。</translation>
    </message>
    <message>
        <source>This does not apply here.</source>
        <translation>此处不适用。</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>所有命令</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>输入命令中的几个字</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>没有包含这些词的命令。</translation>
    </message>
    <message>
        <source>Open, save and close</source>
        <translation>打开、保存和关闭</translation>
    </message>
    <message>
        <source>Find something</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>See a whole project</source>
        <translation>查看整个项目</translation>
    </message>
    <message>
        <source>Follow includes</source>
        <translation>跟随包含</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>调整图片</translation>
    </message>
    <message>
        <source>Doxygen&apos;s picture, in the Original layout</source>
        <translation>Doxygen 的图片（在原始布局中）</translation>
    </message>
    <message>
        <source>Compare releases</source>
        <translation>比较版本</translation>
    </message>
    <message>
        <source>Travel along a timeline</source>
        <translation>沿时间线浏览</translation>
    </message>
    <message>
        <source>Show the commits between two tags</source>
        <translation>显示两个标签之间的提交</translation>
    </message>
    <message>
        <source>Try cutting includes</source>
        <translation>尝试切断包含</translation>
    </message>
    <message>
        <source>Move between the panels</source>
        <translation>在面板之间移动</translation>
    </message>
    <message>
        <source>Edit a map</source>
        <translation>编辑映射图</translation>
    </message>
    <message>
        <source>All &amp;Commands…</source>
        <translation>所有命令(&amp;C)…</translation>
    </message>
    <message>
        <source>some arrows are left out; select a box to see all of its own</source>
        <translation>省略了部分箭头；选中一个框可查看它的全部箭头</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) read</source>
        <translation>
            <numerusform>已读取 %Ln 个页面</numerusform>
        </translation>
    </message>
    <message>
        <source>This is what the open map knows of %1. The rest is in the docs that the map came from.</source>
        <translation>这是当前映射图对 %1 所知的内容。其余内容在该映射图所属的文档中。</translation>
    </message>
    <message>
        <source>Declarations</source>
        <translation>声明</translation>
    </message>
    <message>
        <source>Compare the declarations</source>
        <translation>比较声明</translation>
    </message>
    <message>
        <source>Reading the pages of the classes…</source>
        <translation>正在读取类的页面…</translation>
    </message>
    <message>
        <source>No known declaration changed.</source>
        <translation>已知的声明均未改变。</translation>
    </message>
    <message>
        <source>What changed in it is not known.</source>
        <translation>其中的改动未知。</translation>
    </message>
    <message>
        <source>Which lines differ is not known.</source>
        <translation>哪些行不同尚不可知。</translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation>没有不同的行。</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>可能</translation>
    </message>
    <message>
        <source>The docs have no listing of this file.</source>
        <translation>文档中没有此文件的源码清单。</translation>
    </message>
    <message>
        <source>this listing is cut short</source>
        <translation>此源码清单被截断</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>移除 %L1 个</translation>
    </message>
    <message>
        <source>%L1 changed</source>
        <translation>更改 %L1 个</translation>
    </message>
    <message>
        <source>%L1 added</source>
        <translation>新增 %L1 个</translation>
    </message>
    <message>
        <source>Whether declarations changed is not known. That takes two Doxygen docs whose pages have their tables of members.</source>
        <translation>声明是否改变尚不可知。这需要两份页面中带有成员表的 Doxygen 文档。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) are missing or cut short, so what they declare is not known.</source>
        <translation>
            <numerusform>有 %Ln 个页面缺失或被截断，其中的声明未知。</numerusform>
        </translation>
    </message>
    <message>
        <source>This reads the page of every class, in both releases.</source>
        <translation>这会读取两个版本中每个类的页面。</translation>
    </message>
    <message>
        <source>In headers that the docs do not name</source>
        <translation>位于文档未指明的头文件中</translation>
    </message>
    <message>
        <source>ƒ: its declarations changed</source>
        <translation>ƒ：其声明已改变</translation>
    </message>
    <message>
        <source>also compare the classes, functions and macros of two docs</source>
        <translation>同时比较两份文档中的类、函数和宏</translation>
    </message>
    <message>
        <source>declarations changed</source>
        <translation>声明已改变</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Show the changes side by side</source>
        <translation>并排显示改动</translation>
    </message>
    <message>
        <source>Give the page half the window (F4)</source>
        <translation>让页面占半个窗口 (F4)</translation>
    </message>
    <message>
        <source>Give the page the whole window (Shift+F4)</source>
        <translation>让页面占整个窗口 (Shift+F4)</translation>
    </message>
    <message>
        <source>%1 has no such page.</source>
        <translation>%1 中没有此页面。</translation>
    </message>
    <message>
        <source>no editor is known for this file; run the command Choose the Editor</source>
        <translation>没有适用于此文件的编辑器；请运行“选择编辑器”命令</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>在此页面中查找</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>关闭查找</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Find a file or name</source>
        <translation>查找文件或名称</translation>
    </message>
    <message>
        <source>Find a file or name (%1)</source>
        <translation>查找文件或名称 (%1)</translation>
    </message>
    <message>
        <source>Nothing here has this name.</source>
        <translation>这里没有此名称。</translation>
    </message>
    <message>
        <source>Classes, functions and macros</source>
        <translation>类、函数和宏</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>未改变</translation>
    </message>
    <message>
        <source>Page in Half the Window</source>
        <translation>页面占半个窗口</translation>
    </message>
    <message>
        <source>Page in the Whole Window</source>
        <translation>页面占整个窗口</translation>
    </message>
    <message>
        <source>Count the files set aside too</source>
        <translation>把搁置的文件也算上</translation>
    </message>
    <message>
        <source>Tangles of folders</source>
        <translation>缠结的文件夹</translation>
    </message>
    <message>
        <source>No longer in a tangle: %1</source>
        <translation>不再处于缠结中：%1</translation>
    </message>
    <message>
        <source>includes that point up, once their tangle is selected</source>
        <translation>指向上方的包含（选中其缠结后显示）</translation>
    </message>
    <message>
        <source>a picture of this size or format cannot be written</source>
        <translation>无法写出这种尺寸或格式的图片</translation>
    </message>
    <message>
        <source>no page in its folder shows this map</source>
        <translation>所在文件夹中没有页面显示此映射</translation>
    </message>
    <message>
        <source>only docs in a folder, an archive or a revision can be published</source>
        <translation>只能发布位于文件夹、压缩包或修订版本中的文档</translation>
    </message>
    <message>
        <source>Incmap has published this; give it the docs as Doxygen wrote them</source>
        <translation>这是 Incmap 发布的副本；请提供 Doxygen 生成的原始文档</translation>
    </message>
    <message>
        <source>the copy must lie apart from the docs</source>
        <translation>副本必须位于文档之外</translation>
    </message>
    <message>
        <source>this is not a folder</source>
        <translation>这不是文件夹</translation>
    </message>
    <message>
        <source>this folder holds other files, such as %1</source>
        <translation>此文件夹中有其他文件，例如 %1</translation>
    </message>
    <message>
        <source>this folder could not be replaced</source>
        <translation>无法替换此文件夹</translation>
    </message>
    <message>
        <source>the name must end in .svg, .png, .pdf or .html</source>
        <translation>名称必须以 .svg、.png、.pdf 或 .html 结尾</translation>
    </message>
    <message>
        <source>Update the &amp;Page…</source>
        <translation>更新页面(&amp;P)…</translation>
    </message>
    <message>
        <source>Update the Page</source>
        <translation>更新页面</translation>
    </message>
    <message>
        <source>Graphviz moves every box. After you save, Update the Page draws the picture again. You can undo this.</source>
        <translation>Graphviz 会移动每个方框。保存后，“更新页面”会重新绘制图片。此操作可以撤销。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The page could not be updated.</source>
        <translation>无法更新页面。</translation>
    </message>
    <message>
        <source>To show this map in its page, these files will change:</source>
        <translation>为了在页面中显示此映射，以下文件将被修改：</translation>
    </message>
    <message>
        <source>These files did change: %1</source>
        <translation>以下文件已被修改：%1</translation>
    </message>
    <message>
        <source>The page shows this map now.</source>
        <translation>页面现已显示此映射。</translation>
    </message>
    <message>
        <source>Open its page</source>
        <translation>打开其页面</translation>
    </message>
    <message>
        <source>Back to the report</source>
        <translation>返回报告</translation>
    </message>
    <message>
        <source>It may include more than is known.</source>
        <translation>它包含的文件可能多于已知的。</translation>
    </message>
    <message>
        <source>an HTML report takes a whole release; export one graph as .svg</source>
        <translation>HTML 报告需要完整的版本；单个图请导出为 .svg</translation>
    </message>
    <message>
        <source>Find a file or folder</source>
        <translation>查找文件或文件夹</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>What changed since %1</source>
        <translation>自 %1 以来的变化</translation>
    </message>
    <message>
        <source>Which folder includes which</source>
        <translation>哪个文件夹包含哪个文件夹</translation>
    </message>
    <message>
        <source>--publish takes a folder of Doxygen&apos;s HTML pages</source>
        <translation>--publish 需要一个含有 Doxygen HTML 页面的文件夹</translation>
    </message>
    <message>
        <source>this view has no picture; export it as .html</source>
        <translation>此视图没有图片；请导出为 .html</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The whole report as one web page</source>
        <translation>整份报告（单个网页）</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>save the canvas as .svg, .png or .pdf, or the whole report as .html, and exit</source>
        <translation>将画布保存为 .svg、.png 或 .pdf，或将整份报告保存为 .html，然后退出</translation>
    </message>
    <message>
        <source>write a copy of the docs with Incmap&apos;s graphs in its pages, and exit</source>
        <translation>写出一份页面中带有 Incmap 图的文档副本，然后退出</translation>
    </message>
    <message>
        <source>with --publish, mark what changed since these docs</source>
        <translation>与 --publish 一起使用时，标出自这些文档以来的变化</translation>
    </message>
    <message>
        <source>Reading the docs…</source>
        <translation>正在读取文档…</translation>
    </message>
    <message>
        <source>Publishing: %L1 of %L2</source>
        <translation>正在发布：%L1 / %L2</translation>
    </message>
    <message>
        <source>write it as: incmap DOCS --publish OUT [--since OLD]</source>
        <translation>请这样写：incmap DOCS --publish OUT [--since OLD]</translation>
    </message>
    <message>
        <source>the compiler can be asked only with a compilation database; name one with --compile-commands</source>
        <translation>只有提供编译数据库才能询问编译器；请用 --compile-commands 指定</translation>
    </message>
    <message>
        <source>these commands have changed since you agreed to run them</source>
        <translation>在您同意运行之后，这些命令已被更改</translation>
    </message>
    <message>
        <source>its command cannot be made to read a copy of %1</source>
        <translation>无法让它的命令读取 %1 的副本</translation>
    </message>
    <message>
        <source>its command runs in %1, and there is no such folder</source>
        <translation>它的命令在 %1 中运行，但该文件夹不存在</translation>
    </message>
    <message>
        <source>the compiler failed, and did not say why</source>
        <translation>编译器失败，且未说明原因</translation>
    </message>
    <message>
        <source>Measuring: %1 of %2</source>
        <translation>正在测量：%1 / %2</translation>
    </message>
    <message>
        <source>this could not be measured: %1</source>
        <translation>无法测量：%1</translation>
    </message>
    <message>
        <source>the sources cannot be copied here: %1</source>
        <translation>无法将源码复制到此处：%1</translation>
    </message>
    <message>
        <source>%1 cannot be run: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 gave no answer in %n second(s), and was ended</source>
        <translation>
            <numerusform>%1 在 %n 秒内没有响应，已被终止</numerusform>
        </translation>
    </message>
    <message>
        <source>only GCC and Clang can be asked, and %1 is another compiler</source>
        <translation>只能询问 GCC 和 Clang，而 %1 是其他编译器</translation>
    </message>
    <message>
        <source>these are docs, and the compiler can measure only sources</source>
        <translation>这是文档，而编译器只能测量源码</translation>
    </message>
    <message numerus="yes">
        <source>%Ln root file(s) could not be measured, and are missing from these figures.</source>
        <translation>
            <numerusform>%Ln 个根文件无法测量，未计入这些数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>The lines are estimated, with no compiler.</source>
        <translation>行数为估算值，未使用编译器。</translation>
    </message>
    <message>
        <source>The lines were measured with %1.</source>
        <translation>行数由 %1 测得。</translation>
    </message>
    <message>
        <source>lines that the compiler reads for it, as measured</source>
        <translation>编译器为它读取的行数（实测）</translation>
    </message>
    <message>
        <source>lines that the compiler reads for it, as estimated</source>
        <translation>编译器为它读取的行数（估算）</translation>
    </message>
    <message>
        <source>The compiler would read one line less, of %1.</source>
        <translation>编译器将少读 1 行（共 %1 行）。</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>replaced with %1</source>
        <translation>替换为 %1</translation>
    </message>
    <message>
        <source>%1, with includes added to %2</source>
        <translation>%1，并在 %2 中添加了包含</translation>
    </message>
    <message>
        <source>Only the configuration in the compilation database was checked.</source>
        <translation>只检查了编译数据库中的配置。</translation>
    </message>
    <message>
        <source>Code outside the project may rely on what the public headers brought in.</source>
        <translation>项目之外的代码可能依赖公共头文件原先带入的内容。</translation>
    </message>
    <message>
        <source>Trimmed includes</source>
        <translation>精简的包含</translation>
    </message>
    <message>
        <source>No include could be trimmed.</source>
        <translation>没有可以精简的包含。</translation>
    </message>
    <message>
        <source>It was stopped early, and this is the patch so far.</source>
        <translation>已提前停止，这是目前为止的补丁。</translation>
    </message>
    <message>
        <source>The time ran out before every include was tried.</source>
        <translation>时间已到，尚未尝试所有包含。</translation>
    </message>
    <message>
        <source>%1 gives it more.</source>
        <translation>可用 %1 给予更多时间。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unit(s) do not compile as they are, and were not checked.</source>
        <translation>
            <numerusform>%Ln 个编译单元本身就无法编译，因此未检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Edits, with the lines that each saves</source>
        <translation>各项修改及其节省的行数</translation>
    </message>
    <message>
        <source>no longer brings in %1</source>
        <translation>不再带入 %1</translation>
    </message>
    <message>
        <source>Public headers that now bring in less</source>
        <translation>带入内容变少的公共头文件</translation>
    </message>
    <message>
        <source>Includes that stay</source>
        <translation>保留的包含</translation>
    </message>
    <message>
        <source>run those commands as a preprocessor, and count the lines that they read</source>
        <translation>将这些命令作为预处理器运行，并统计其读取的行数</translation>
    </message>
    <message>
        <source>--measure needs --compile-commands</source>
        <translation>--measure 需要 --compile-commands</translation>
    </message>
    <message>
        <source>this does not compile as it is: %1</source>
        <translation>本身就无法编译：%1</translation>
    </message>
    <message>
        <source>Compiling the project as it is: %1 of %2</source>
        <translation>正在按原样编译项目：%1 / %2</translation>
    </message>
    <message>
        <source>its code would change, since it would lack a macro</source>
        <translation>由于缺少某个宏，它的代码会改变</translation>
    </message>
    <message>
        <source>new warning: %1</source>
        <translation>新警告：%1</translation>
    </message>
    <message>
        <source>its object would need %1</source>
        <translation>它的目标文件将需要 %1</translation>
    </message>
    <message>
        <source>its object would define %1</source>
        <translation>它的目标文件将定义 %1</translation>
    </message>
    <message>
        <source>its object would lose %1</source>
        <translation>它的目标文件将失去 %1</translation>
    </message>
    <message>
        <source>it saves too little for the files that would need it instead</source>
        <translation>相对于需要改为包含它的文件，节省太少</translation>
    </message>
    <message>
        <source>%1 may need %2 in a branch that was not compiled</source>
        <translation>%1 可能在未编译的分支中需要 %2</translation>
    </message>
    <message>
        <source>%1 needs it</source>
        <translation>%1 需要它</translation>
    </message>
    <message>
        <source>%1 may need it for %2, in code that was not compiled</source>
        <translation>%1 可能在未编译的代码中因 %2 而需要它</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 使用了 %2</translation>
    </message>
    <message>
        <source>%1 would have to include %2, but gets that only under an #if</source>
        <translation>%1 将不得不包含 %2，但它只在 #if 之下得到该文件</translation>
    </message>
    <message>
        <source>no unit compiles it</source>
        <translation>没有编译单元编译它</translation>
    </message>
    <message>
        <source>a patch cannot change that file</source>
        <translation>补丁无法更改该文件</translation>
    </message>
    <message>
        <source>it is the file&apos;s own header</source>
        <translation>它是该文件自己的头文件</translation>
    </message>
    <message>
        <source>the file is there only to include others</source>
        <translation>该文件只用于包含其他文件</translation>
    </message>
    <message>
        <source>users get it through the library&apos;s main header</source>
        <translation>用户通过库的主头文件得到它</translation>
    </message>
    <message>
        <source>nearly all code uses its types</source>
        <translation>几乎所有代码都使用它的类型</translation>
    </message>
    <message>
        <source>it stands under an #if</source>
        <translation>它位于 #if 之下</translation>
    </message>
    <message>
        <source>it is marked to stay, or is no plain line at the top of its file</source>
        <translation>它被标记为保留，或不是文件开头的普通行</translation>
    </message>
    <message>
        <source>there was no time left to check it</source>
        <translation>没有剩余时间检查它</translation>
    </message>
    <message>
        <source>Trying %1 without %2</source>
        <translation>正在尝试让 %1 不包含 %2</translation>
    </message>
    <message>
        <source>the lines around the change in %1 are not UTF-8</source>
        <translation>%1 中改动附近的行不是 UTF-8</translation>
    </message>
    <message>
        <source>%1% saved so far. %2</source>
        <translation>目前已节省 %1%。%2</translation>
    </message>
    <message>
        <source>these are docs, and only sources can be patched</source>
        <translation>这是文档，而只有源码才能打补丁</translation>
    </message>
    <message>
        <source>Print a patch that cuts the costliest includes, and that the compiler has checked.</source>
        <translation>输出一个经编译器检查、去掉代价最高的包含的补丁。</translation>
    </message>
    <message>
        <source>Pictures, reports in HTML and published docs come from incmap --export and --publish.</source>
        <translation>图片、HTML 报告和发布的文档由 incmap --export 和 --publish 生成。</translation>
    </message>
    <message>
        <source>--write needs a folder on disk</source>
        <translation>--write 需要磁盘上的文件夹</translation>
    </message>
    <message>
        <source>Measure with the compiler…</source>
        <translation>用编译器测量…</translation>
    </message>
    <message>
        <source>Choose the project&apos;s compile_commands.json. CMake writes one if you give it -DCMAKE_EXPORT_COMPILE_COMMANDS=ON.</source>
        <translation>请选择项目的 compile_commands.json。给 CMake 传入 -DCMAKE_EXPORT_COMPILE_COMMANDS=ON 即可生成。</translation>
    </message>
    <message>
        <source>The first command</source>
        <translation>第一条命令</translation>
    </message>
    <message>
        <source>A compilation database can name any program, so run only one that you trust. Incmap writes nothing into the sources or the build folder.</source>
        <translation>编译数据库可以指定任何程序，请只运行您信任的。Incmap 不会向源码或构建文件夹写入任何内容。</translation>
    </message>
    <message>
        <source>Run the Compiler</source>
        <translation>运行编译器</translation>
    </message>
    <message>
        <source>Measure with the Compiler</source>
        <translation>用编译器测量</translation>
    </message>
    <message>
        <source>Incmap runs each command as a preprocessor, and counts the lines that it really reads. It does so again for the files that change while this tab is open.</source>
        <translation>Incmap 将每条命令作为预处理器运行，并统计其实际读取的行数。此标签页打开期间，会对有改动的文件重新测量。</translation>
    </message>
    <message>
        <source>Make a patch…</source>
        <translation>生成补丁…</translation>
    </message>
    <message>
        <source>Make a Patch…</source>
        <translation>生成补丁…</translation>
    </message>
    <message>
        <source>Measure with the Compiler…</source>
        <translation>用编译器测量…</translation>
    </message>
    <message>
        <source>Make a Patch</source>
        <translation>生成补丁</translation>
    </message>
    <message>
        <source>The compiler is checking the cuts…</source>
        <translation>编译器正在检查这些删减…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop, and keep the patch so far</source>
        <translation>停止并保留目前的补丁</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The patch is on the clipboard.</source>
        <translation>补丁已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>It was stopped before any cut was checked.</source>
        <translation>在检查任何删减之前已停止。</translation>
    </message>
    <message>
        <source>No file has changed. Save the patch, and give it to git apply in the project&apos;s folder.</source>
        <translation>没有文件被更改。请保存补丁，并在项目文件夹中用 git apply 应用它。</translation>
    </message>
    <message>
        <source>Save the Patch</source>
        <translation>保存补丁</translation>
    </message>
    <message>
        <source>What the patch does</source>
        <translation>补丁的作用</translation>
    </message>
    <message>
        <source>Incmap makes each cut in a copy of the sources, adds what the files need in its place, and compiles them. You get a patch with the cuts that pass.</source>
        <translation>Incmap 在源码副本中执行每项删减，补上文件所需的内容，然后编译。您将得到包含所有通过检查的删减的补丁。</translation>
    </message>
    <message>
        <source>lines are estimated</source>
        <translation>行数为估算值</translation>
    </message>
    <message>
        <source>lines are measured</source>
        <translation>行数为实测值</translation>
    </message>
    <message numerus="yes">
        <source>lines are measured, but %Ln unit(s) are missing</source>
        <translation>
            <numerusform>行数为实测值，但缺少 %Ln 个编译单元</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 matches only one folder; name each, as &quot;plugins/*&quot; does</source>
        <translation>%1 只匹配一个文件夹；请像 &quot;plugins/*&quot; 那样指定每一个</translation>
    </message>
    <message>
        <source>the pattern %1 matches no folder of the project</source>
        <translation>模式 %1 不匹配项目中的任何文件夹</translation>
    </message>
    <message>
        <source>Sources in C count the standard headers of C.</source>
        <translation>C 源文件按 C 的标准头文件计算。</translation>
    </message>
    <message>
        <source>An include between independent folders</source>
        <translation>相互独立的文件夹之间的包含</translation>
    </message>
    <message>
        <source>The file includes a header from a folder that .incmap.toml keeps apart from its own.</source>
        <translation>该文件包含了一个头文件，而 .incmap.toml 要求其所在文件夹与该文件的文件夹相互独立。</translation>
    </message>
    <message>
        <source>Move what both folders need to a third.</source>
        <translation>请把两个文件夹都需要的内容移到第三个文件夹。</translation>
    </message>
    <message>
        <source>An include of a private header</source>
        <translation>包含了私有头文件</translation>
    </message>
    <message>
        <source>The file includes a header from a folder that .incmap.toml makes private to its parent.</source>
        <translation>该文件包含了一个头文件，而 .incmap.toml 规定其所在文件夹仅供上级文件夹使用。</translation>
    </message>
    <message>
        <source>Include a public header of that component instead.</source>
        <translation>请改为包含该组件的公共头文件。</translation>
    </message>
    <message>
        <source>includes %1, but %2 must be independent of %3</source>
        <translation>包含了 %1，但 %2 必须独立于 %3</translation>
    </message>
    <message>
        <source>includes %1, but %2 is private to %3</source>
        <translation>包含了 %1，但 %2 仅供 %3 使用</translation>
    </message>
    <message>
        <source>makes the compiler read %L1 lines, but the budget is %L2</source>
        <translation>使编译器读取 %L1 行，但预算为 %L2</translation>
    </message>
    <message>
        <source>makes the compiler read an estimated %L1 lines, but the budget is %L2</source>
        <translation>使编译器读取约 %L1 行（估算），但预算为 %L2</translation>
    </message>
    <message>
        <source>has grown in lines by %L1, but may gain only %L2</source>
        <translation>增加了 %L1 行，但最多只能增加 %L2</translation>
    </message>
    <message>
        <source>has grown in lines by an estimated %L1, but may gain only %L2</source>
        <translation>增加了约 %L1 行（估算），但最多只能增加 %L2</translation>
    </message>
    <message>
        <source>If the compiler looks there, %1 makes this certain, as does include_dirs in .incmap.toml.</source>
        <translation>如果编译器在那里查找，%1 或 .incmap.toml 中的 include_dirs 可使其成为确定的。</translation>
    </message>
    <message>
        <source>This include is not there now.</source>
        <translation>该包含现在不存在。</translation>
    </message>
    <message>
        <source>It has no command for %1; there the patch only adds includes that came through others before.</source>
        <translation>其中没有 %1 的命令；补丁在这些文件中只添加原先间接得到的包含。</translation>
    </message>
    <message>
        <source>The time ran out before any edit was checked.</source>
        <translation>时间已到，尚未检查任何修改。</translation>
    </message>
    <message numerus="yes">
        <source>The patch makes %1 of the %Ln cut(s) that were tried.</source>
        <translation>
            <numerusform>在尝试的 %Ln 项删减中，补丁执行了 %1 项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 measured it, and compiled the %Ln unit(s) that it touches with no new warning.</source>
        <translation>
            <numerusform>%1 对其进行了测量，并编译了受影响的 %Ln 个编译单元，没有新警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>except stands inside a rule, or beside cycles = &quot;forbid&quot;</source>
        <translation>except 应位于规则之内，或与 cycles = &quot;forbid&quot; 并列</translation>
    </message>
    <message numerus="yes">
        <source>Compiling all that the %n edit(s) touch</source>
        <translation>
            <numerusform>正在编译 %n 项修改涉及的全部内容</numerusform>
        </translation>
    </message>
    <message>
        <source>an include to do without; may be repeated</source>
        <translation>要去掉的包含；可重复</translation>
    </message>
    <message>
        <source>stop trimming after this long; eight builds by default, and never with 0</source>
        <translation>经过这么长时间后停止精简；默认为八次构建的时间，0 表示不限</translation>
    </message>
    <message>
        <source>--time-limit must be a whole number of seconds</source>
        <translation>--time-limit 必须是整数秒</translation>
    </message>
    <message>
        <source>trim needs --compile-commands; CMake writes that file if you give it -DCMAKE_EXPORT_COMPILE_COMMANDS=ON</source>
        <translation>trim 需要 --compile-commands；给 CMake 传入 -DCMAKE_EXPORT_COMPILE_COMMANDS=ON 即可生成该文件</translation>
    </message>
    <message>
        <source>trim needs --compile-commands, such as %1</source>
        <translation>trim 需要 --compile-commands，例如 %1</translation>
    </message>
    <message>
        <source>Patch the best cuts…</source>
        <translation>为最佳删减生成补丁…</translation>
    </message>
    <message>
        <source>Back to the estimate</source>
        <translation>返回估算</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln command(s), which run %1. Without the flags that write files, the first is:</source>
        <translation>
            <numerusform>其中有 %Ln 条命令，运行 %1。去掉写文件的选项后，第一条是：</numerusform>
        </translation>
    </message>
    <message>
        <source>Incmap tries the best cuts in a copy of the sources, and compiles them. You get a patch with those that pass. That takes up to eight times as long as a build, and you can stop it early.</source>
        <translation>Incmap 在源码副本中尝试最佳删减并进行编译。您将得到包含通过检查的删减的补丁。这最多需要一次构建时间的八倍，您可以提前停止。</translation>
    </message>
    <message>
        <source>an exception must be &quot;FROM -&gt; TO&quot;, or the pattern of a file alone</source>
        <translation>例外必须是 &quot;FROM -&gt; TO&quot;，或单独一个文件模式</translation>
    </message>
    <message>
        <source>an exception to a budget must be the pattern of a file</source>
        <translation>预算的例外必须是文件模式</translation>
    </message>
    <message>
        <source>the layer %1 is empty, since earlier layers take all its files; leave them out there with !</source>
        <translation>层 %1 是空的，因为前面的层包含了它的全部文件；请在那里用 ! 排除它们</translation>
    </message>
    <message>
        <source>the exception &quot;%1&quot; excuses nothing; correct or remove it</source>
        <translation>例外“%1”没有豁免任何内容；请更正或删除它</translation>
    </message>
    <message>
        <source>the pattern %1 matches no file; a file of the project goes by its whole path, such as %2</source>
        <translation>模式 %1 不匹配任何文件；项目中的文件要写完整路径，例如 %2</translation>
    </message>
    <message>
        <source>no such file or folder; for the git revision, add a colon at the end</source>
        <translation>没有这个文件或文件夹；若指 git 修订版本，请在末尾加冒号</translation>
    </message>
    <message>
        <source>To see which edit made a file grow, run incmap-cli diff on the two releases.</source>
        <translation>要查看是哪处修改使文件变大，请对两个版本运行 incmap-cli diff。</translation>
    </message>
    <message>
        <source>To see what a file pulls in, run incmap-cli cost with --roots FILE.</source>
        <translation>要查看文件引入了什么，请运行 incmap-cli cost 并加上 --roots FILE。</translation>
    </message>
    <message>
        <source>pulls in %1, which line %2 of the rules forbids</source>
        <translation>引入了 %1，而规则的第 %2 行禁止这样做</translation>
    </message>
    <message>
        <source>includes %1, which line %2 of the rules forbids</source>
        <translation>包含了 %1，而规则的第 %2 行禁止这样做</translation>
    </message>
    <message numerus="yes">
        <source>includes %1, which closes a cycle in a tangle of %n file(s)</source>
        <translation>
            <numerusform>包含了 %1，从而在 %n 个相互纠缠的文件中形成循环</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must stand at the top, above the first line in brackets</source>
        <translation>%1 必须写在顶部，位于第一个带方括号的行之前</translation>
    </message>
</context>
</TS>
