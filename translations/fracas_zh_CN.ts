<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Address</name>
    <message>
        <source>&quot;%1&quot; is not an address. Type a name or an IPv4 address, with a port up to 65535 if it needs one: 192.168.1.20 or 192.168.1.20:47421.</source>
        <translation>“%1”不是有效地址。请输入主机名或 IPv4 地址，必要时加上不超过 65535 的端口：192.168.1.20 或 192.168.1.20:47421。</translation>
    </message>
    <message>
        <source>FRACAS_INTERFACE names &quot;%1&quot;, but no such interface is up with an IPv4 address.</source>
        <translation>FRACAS_INTERFACE 指定了“%1”，但没有已启用且带 IPv4 地址的同名网络接口。</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Start Fracas and pick %1 or type %2 (ask for the password)</source>
        <translation>启动 Fracas，选择 %1 或输入 %2（请询问密码）</translation>
    </message>
    <message>
        <source>Start Fracas and pick %1 or type %2</source>
        <translation>启动 Fracas，选择 %1 或输入 %2</translation>
    </message>
    <message>
        <source>Join in!</source>
        <translation>快来加入！</translation>
    </message>
</context>
<context>
    <name>BoothPane</name>
    <message>
        <source>Library</source>
        <translation>素材库</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Click in the library to add something. Drag props on the picture, and waves along the time.</source>
        <translation>点击素材库即可添加。在画面上拖动道具，沿时间轴拖动波次。</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Add a &amp;Wave</source>
        <translation>添加波次(&amp;W)</translation>
    </message>
    <message>
        <source>Adds a wave of the selected target, at the playhead.</source>
        <translation>在播放位置添加一波所选靶子。</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Copies the selected prop, target or wave.</source>
        <translation>复制所选的道具、靶子或波次。</translation>
    </message>
    <message>
        <source>&amp;Import a Picture or Sound…</source>
        <translation>导入图片或声音(&amp;I)…</translation>
    </message>
    <message>
        <source>Copies a file beside the level, and gives it to the selected prop or target.</source>
        <translation>将文件复制到关卡旁，并指定给所选的道具或靶子。</translation>
    </message>
    <message>
        <source>&amp;Hold the Preview</source>
        <translation>暂停预览(&amp;H)</translation>
    </message>
    <message>
        <source>Stops and starts the preview&apos;s time.</source>
        <translation>停止或继续预览的时间。</translation>
    </message>
    <message>
        <source>&amp;Other Paths</source>
        <translation>换一组路线(&amp;O)</translation>
    </message>
    <message>
        <source>Shows the level with other luck, as each match has.</source>
        <translation>以另一组随机结果显示关卡，就像每场比赛那样。</translation>
    </message>
    <message>
        <source>Let a &amp;Bot Shoot</source>
        <translation>让机器人射击(&amp;B)</translation>
    </message>
    <message>
        <source>A bot of normal skill plays the preview.</source>
        <translation>由普通难度的机器人试玩预览。</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>Plays the preview&apos;s music and effects.</source>
        <translation>播放预览的音乐和音效。</translation>
    </message>
    <message>
        <source>Pictures, sounds and music (*.%1 *.wav *.mid *.midi)</source>
        <translation>图片、声音和音乐 (*.%1 *.wav *.mid *.midi)</translation>
    </message>
    <message>
        <source>Import a Picture or Sound</source>
        <translation>导入图片或声音</translation>
    </message>
    <message>
        <source>Gallery levels</source>
        <translation>射击关卡</translation>
    </message>
    <message>
        <source>Gallery level</source>
        <translation>射击关卡</translation>
    </message>
    <message>
        <source>Scenery, targets and waves for Quickdraw</source>
        <translation>快枪手的布景、靶子和波次</translation>
    </message>
</context>
<context>
    <name>BoothSheet</name>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>A built-in drawing, or a picture in the level&apos;s folder. Drop a file on the window to put it there.</source>
        <translation>内置图画，或关卡文件夹中的图片。把文件拖到窗口上即可放入该文件夹。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>It is played when you choose it.</source>
        <translation>选中时会试听。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Motto</source>
        <translation>标语</translation>
    </message>
    <message>
        <source>A line under the title, on the sign that opens the level.</source>
        <translation>显示在开场招牌标题下方的一行字。</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>前景</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>How many targets must be hit to clear the level.</source>
        <translation>过关所需命中的靶子数量。</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1 个，共 %2 秒</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>子弹数</translation>
    </message>
    <message>
        <source>For the whole level; 0 is no limit.</source>
        <translation>整个关卡的总数；0 表示不限。</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>弹匣</translation>
    </message>
    <message>
        <source>Shots between two reloads, in Versus too.</source>
        <translation>两次装弹之间的子弹数，对战模式同样适用。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>On winning</source>
        <translation>获胜时</translation>
    </message>
    <message>
        <source>On losing</source>
        <translation>失败时</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横坐标</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Of its middle. The stage is 1280 wide.</source>
        <translation>指其中心。舞台宽 1280。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>纵坐标</translation>
    </message>
    <message>
        <source>Of its foot. The ground is at 610.</source>
        <translation>指其底部。地面位于 610。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>飘移</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>浮动</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>A prop that stands still stops shots, and targets hide behind it. One that moves is decoration.</source>
        <translation>静止的道具能挡住子弹，靶子会躲在后面。会动的道具只是装饰。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>靶子</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Side by side in the picture. Of three or more, the last two show it hit and falling.</source>
        <translation>在图片中并排排列。三帧及以上时，最后两帧表示中弹和坠落。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>In Versus every target is worth one.</source>
        <translation>对战模式中每个靶子都算一分。</translation>
    </message>
    <message>
        <source>To be</source>
        <translation>应当</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Spared</source>
        <translation>放过</translation>
    </message>
    <message>
        <source>Hitting one that is to be spared costs its points.</source>
        <translation>打中应当放过的靶子会扣除其分值。</translation>
    </message>
    <message>
        <source>On appearing</source>
        <translation>出现时</translation>
    </message>
    <message>
        <source>On being hit</source>
        <translation>中弹时</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Pops up</source>
        <translation>弹出</translation>
    </message>
    <message>
        <source>Flutters</source>
        <translation>扑腾</translation>
    </message>
    <message>
        <source>Zigzags</source>
        <translation>之字飞行</translation>
    </message>
    <message>
        <source>Dives</source>
        <translation>俯冲</translation>
    </message>
    <message>
        <source>Hides behind props</source>
        <translation>躲在道具后</translation>
    </message>
    <message>
        <source>Is tossed up</source>
        <translation>被抛起</translation>
    </message>
    <message>
        <source>Marches past</source>
        <translation>列队走过</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A quicker target is gone sooner.</source>
        <translation>靶子越快，消失得越早。</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>From the end of the countdown.</source>
        <translation>从倒计时结束算起。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>On average: the moments vary by chance.</source>
        <translation>平均值：具体时刻随机变化。</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>每次数量</translation>
    </message>
</context>
<context>
    <name>CellCursor</name>
    <message>
        <source>Select Next</source>
        <translation>选择下一个</translation>
    </message>
    <message>
        <source>Select Previous</source>
        <translation>选择上一个</translation>
    </message>
    <message>
        <source>The arrows move a cursor, with Shift by five. Enter clicks, Space starts and ends a drag, and Backspace is the right button.</source>
        <translation>方向键移动光标，按住 Shift 每次五格。回车为点击，空格开始和结束拖动，退格相当于右键。</translation>
    </message>
</context>
<context>
    <name>ClassDocument</name>
    <message>
        <source>Laser damage</source>
        <translation>激光伤害</translation>
    </message>
    <message>
        <source>Ball damage</source>
        <translation>能量球伤害</translation>
    </message>
    <message>
        <source>%1 points/s</source>
        <translation>%1 点/秒</translation>
    </message>
    <message>
        <source>Lasers drain it in</source>
        <translation>激光耗尽能量</translation>
    </message>
    <message>
        <source>Balls drain it in</source>
        <translation>能量球耗尽能量</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Duel (F5 flies it, F6 tests it)</source>
        <translation>对决（F5 试飞，F6 测试）</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Ships a side</source>
        <translation>每方飞船数</translation>
    </message>
    <message>
        <source>Hawk with %1</source>
        <translation>装备 %1 的 Hawk</translation>
    </message>
</context>
<context>
    <name>DockSet</name>
    <message>
        <source>Docks</source>
        <translation>面板</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Survival of the Fittest</source>
        <translation>适者生存</translation>
    </message>
    <message>
        <source>Drive, take cover, destroy every other tank.</source>
        <translation>驾驶坦克，寻找掩体，消灭所有对手。</translation>
    </message>
    <message>
        <source>tanks</source>
        <translation>坦克</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Free-for-all</source>
        <translation>自由混战</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>团队战</translation>
    </message>
    <message>
        <source>Capture the flag</source>
        <translation>夺旗</translation>
    </message>
    <message>
        <source>Score limit</source>
        <translation>分数上限</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>Shells in flight</source>
        <translation>同时在飞的炮弹</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>倒车</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>开火</translation>
    </message>
    <message>
        <source>Infantry 401</source>
        <translation>步兵 401</translation>
    </message>
    <message>
        <source>Race for the weapons, and choose the right one.</source>
        <translation>抢先拿到武器，并选对那一把。</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>步兵</translation>
    </message>
    <message>
        <source>Trooper</source>
        <translation>突击兵</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>侦察兵</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>向上移动</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>向下移动</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Hold facing</source>
        <translation>锁定朝向</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>下一件武器</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>步枪</translation>
    </message>
    <message>
        <source>Grenades</source>
        <translation>手雷</translation>
    </message>
    <message>
        <source>Homing missiles</source>
        <translation>追踪导弹</translation>
    </message>
    <message>
        <source>Power missiles</source>
        <translation>重型导弹</translation>
    </message>
    <message>
        <source>Aim up</source>
        <translation>向上瞄准</translation>
    </message>
    <message>
        <source>Aim down</source>
        <translation>向下瞄准</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>向左瞄准</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>向右瞄准</translation>
    </message>
    <message>
        <source>Next music</source>
        <translation>下一首音乐</translation>
    </message>
    <message>
        <source>Light Cycles 3D</source>
        <translation>光轮 3D</translation>
    </message>
    <message>
        <source>Be the last one riding in a maze of glowing pipes.</source>
        <translation>在发光管道的迷宫中坚持到最后。</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>光轨</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>所需胜场</translation>
    </message>
    <message>
        <source>Milliseconds a cell</source>
        <translation>每格毫秒数</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>分身</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>向上转</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>向下转</translation>
    </message>
    <message>
        <source>Change camera</source>
        <translation>切换视角</translation>
    </message>
    <message>
        <source>Fly, once out</source>
        <translation>出局后飞行</translation>
    </message>
    <message>
        <source>Fly backwards</source>
        <translation>向后飞</translation>
    </message>
    <message>
        <source>Roll left</source>
        <translation>向左滚转</translation>
    </message>
    <message>
        <source>Roll right</source>
        <translation>向右滚转</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>向左平移</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Quickdraw</source>
        <translation>快枪手</translation>
    </message>
    <message>
        <source>Hit whatever flaps, hops or peeps. Spare Granny.</source>
        <translation>会飞的、会跳的、探头的都要打。别打奶奶。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Hits needed</source>
        <translation>所需命中</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>装弹</translation>
    </message>
    <message>
        <source>Light sensor</source>
        <translation>感光器</translation>
    </message>
    <message>
        <source>Redemption</source>
        <translation>救赎</translation>
    </message>
    <message>
        <source>Lead a wing of starfighters through a holy war.</source>
        <translation>率领星际战机中队，穿越一场圣战。</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>按关卡设定</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>Team skirmish</source>
        <translation>团队遭遇战</translation>
    </message>
    <message>
        <source>Mission difficulty</source>
        <translation>任务难度</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Skirmish score</source>
        <translation>遭遇战分数</translation>
    </message>
    <message>
        <source>Nose up</source>
        <translation>拉起机头</translation>
    </message>
    <message>
        <source>Nose down</source>
        <translation>压低机头</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>能量球</translation>
    </message>
    <message>
        <source>Target the next race</source>
        <translation>锁定下一个种族</translation>
    </message>
    <message>
        <source>Target the next wing</source>
        <translation>锁定下一个中队</translation>
    </message>
    <message>
        <source>Target the next ship</source>
        <translation>锁定下一艘飞船</translation>
    </message>
    <message>
        <source>Target the nearest enemy</source>
        <translation>锁定最近的敌人</translation>
    </message>
    <message>
        <source>Target the enemy ahead</source>
        <translation>锁定前方的敌人</translation>
    </message>
    <message>
        <source>Jump to another fighter</source>
        <translation>换乘另一架战机</translation>
    </message>
    <message>
        <source>Order: attack my target</source>
        <translation>命令：攻击我的目标</translation>
    </message>
    <message>
        <source>Order: cover me</source>
        <translation>命令：掩护我</translation>
    </message>
    <message>
        <source>Order: break</source>
        <translation>命令：散开</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>任务简报</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>获胜之后</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>战役</translation>
    </message>
    <message>
        <source>Order in the campaign</source>
        <translation>战役中的顺序</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>azure</source>
        <translation>蔚蓝</translation>
    </message>
    <message>
        <source>ember</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>jade</source>
        <translation>翡翠</translation>
    </message>
    <message>
        <source>frost</source>
        <translation>寒霜</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>紫罗兰</translation>
    </message>
    <message>
        <source>crimson</source>
        <translation>绯红</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>void</source>
        <translation>虚空</translation>
    </message>
    <message>
        <source>Played as</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>mission</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>遭遇战</translation>
    </message>
    <message>
        <source>Boundary, from the origin</source>
        <translation>边界（距原点）</translation>
    </message>
    <message>
        <source>units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Arrives after</source>
        <translation>到达时间</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Response time</source>
        <translation>反应时间</translation>
    </message>
    <message>
        <source>x 4 ms</source>
        <translation>x 4 毫秒</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>位置 x</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>位置 y</translation>
    </message>
    <message>
        <source>Position z</source>
        <translation>位置 z</translation>
    </message>
    <message>
        <source>Must survive</source>
        <translation>必须存活</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Hull regeneration</source>
        <translation>船体恢复</translation>
    </message>
    <message>
        <source>points/s</source>
        <translation>点/秒</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Power regeneration</source>
        <translation>能量恢复</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>small</source>
        <translation>小型</translation>
    </message>
    <message>
        <source>large</source>
        <translation>大型</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Width (0 is automatic)</source>
        <translation>宽度（0 为自动）</translation>
    </message>
    <message>
        <source>Pitch rate</source>
        <translation>俯仰速率</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>转向速率</translation>
    </message>
    <message>
        <source>Roll rate</source>
        <translation>滚转速率</translation>
    </message>
    <message>
        <source>Pitch builds by</source>
        <translation>俯仰增速</translation>
    </message>
    <message>
        <source>°/s²</source>
        <translation>°/s²</translation>
    </message>
    <message>
        <source>Turn builds by</source>
        <translation>转向增速</translation>
    </message>
    <message>
        <source>Roll builds by</source>
        <translation>滚转增速</translation>
    </message>
    <message>
        <source>Pitch decays by</source>
        <translation>俯仰衰减</translation>
    </message>
    <message>
        <source>Turn decays by</source>
        <translation>转向衰减</translation>
    </message>
    <message>
        <source>Roll decays by</source>
        <translation>滚转衰减</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>units/s</source>
        <translation>单位/秒</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>units/s²</source>
        <translation>单位/秒²</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>制动</translation>
    </message>
    <message>
        <source>Closes in beyond</source>
        <translation>超过此距离则逼近</translation>
    </message>
    <message>
        <source>Veers off within</source>
        <translation>小于此距离则避让</translation>
    </message>
    <message>
        <source>Laser ports</source>
        <translation>激光挂点</translation>
    </message>
    <message>
        <source>Energy ball ports</source>
        <translation>能量球挂点</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Rests for</source>
        <translation>冷却时间</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Burns for</source>
        <translation>照射时间</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Power used</source>
        <translation>能量消耗</translation>
    </message>
    <message>
        <source>Reload time</source>
        <translation>装填时间</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>pop</source>
        <translation>弹出</translation>
    </message>
    <message>
        <source>flutter</source>
        <translation>扑腾</translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation>之字飞行</translation>
    </message>
    <message>
        <source>dive</source>
        <translation>俯冲</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>躲藏</translation>
    </message>
    <message>
        <source>toss</source>
        <translation>抛起</translation>
    </message>
    <message>
        <source>march</source>
        <translation>列队</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, in that language.</extracomment>
        <translatorcomment>This file is model-translated: a language model wrote all of it, and no native speaker has reviewed it.</translatorcomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>All that is left of a Barra city, with engines.</source>
        <translation>一座巴拉城市仅存的部分，外加引擎。</translation>
    </message>
    <message>
        <source>Sixty years old and patched with pieces of its dead. Frail, quick, and vicious up close.</source>
        <translation>服役六十年，用亡者的残片缝补。脆弱、迅捷，近身时极为凶狠。</translation>
    </message>
    <message>
        <source>Flown by novices who have already held their own funerals. They come in numbers.</source>
        <translation>驾驶者是已为自己办过葬礼的见习修士。他们总是成群而来。</translation>
    </message>
    <message>
        <source>A heavy hunter of convoys, fast in a straight line and wide in a turn.</source>
        <translation>专猎船队的重型战机，直线飞快，转弯笨重。</translation>
    </message>
    <message>
        <source>Temple, tomb and siege gun. All of its weapons face forward, as the faithful do.</source>
        <translation>神殿、陵墓兼攻城炮。所有武器都朝向前方，一如信徒。</translation>
    </message>
    <message>
        <source>Slow, thick-skinned, and built round two torpedo tubes. It needs an escort.</source>
        <translation>缓慢、皮厚，围绕两具鱼雷管打造。它需要护航。</translation>
    </message>
    <message>
        <source>A line cruiser, and one of the few ships that still carry people.</source>
        <translation>主力巡洋舰，也是少数仍载有人类的飞船之一。</translation>
    </message>
    <message>
        <source>The fleet&apos;s everyday fighter. Its laser reaches further than that of any enemy of its size.</source>
        <translation>舰队的主力战机。其激光射程超过任何同级敌机。</translation>
    </message>
    <message>
        <source>An engine with two lasers bolted on. No human body could bear its turns.</source>
        <translation>一台拧上了两门激光的引擎。没有人类的身体能承受它的转弯。</translation>
    </message>
    <message>
        <source>Armada</source>
        <translation>无敌舰队</translation>
    </message>
    <message>
        <source>Seventy-five ships of every class, in one battle. The Reserve, in blue, is on your side; the Barra are on nobody&apos;s.</source>
        <translation>七十五艘各型飞船同场厮杀。蓝色的预备队站在你这边；巴拉人不站在任何一边。</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>地球军</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>提灯</translation>
    </message>
    <message>
        <source>T-Fighter (Hawk)</source>
        <translation>T-战机（鹰）</translation>
    </message>
    <message>
        <source>Stiletto</source>
        <translation>短剑</translation>
    </message>
    <message>
        <source>T-Interceptor (Swift)</source>
        <translation>T-截击机（雨燕）</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗舰</translation>
    </message>
    <message>
        <source>T-Cruiser (Bastion)</source>
        <translation>T-巡洋舰（堡垒）</translation>
    </message>
    <message>
        <source>Long Patience</source>
        <translation>恒忍号</translation>
    </message>
    <message>
        <source>Terran Reserve</source>
        <translation>地球预备队</translation>
    </message>
    <message>
        <source>Sconce</source>
        <translation>壁灯</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>铁砧</translation>
    </message>
    <message>
        <source>T-Bomber (Condor)</source>
        <translation>T-轰炸机（秃鹰）</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>壁垒</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>三思号</translation>
    </message>
    <message>
        <source>Eclavdra</source>
        <translation>埃克拉夫德拉族</translation>
    </message>
    <message>
        <source>Choir</source>
        <translation>唱诗班</translation>
    </message>
    <message>
        <source>E-Fighter (Thorn)</source>
        <translation>E-战机（荆棘）</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>收割者</translation>
    </message>
    <message>
        <source>E-Raider (Sickle)</source>
        <translation>E-袭击机（镰刀）</translation>
    </message>
    <message>
        <source>Nave</source>
        <translation>中殿</translation>
    </message>
    <message>
        <source>E-Warship (Cathedral)</source>
        <translation>E-战舰（大教堂）</translation>
    </message>
    <message>
        <source>Evensong</source>
        <translation>晚颂号</translation>
    </message>
    <message>
        <source>Eclavdra Zealots</source>
        <translation>埃族狂热派</translation>
    </message>
    <message>
        <source>Ashes</source>
        <translation>灰烬</translation>
    </message>
    <message>
        <source>Scourge</source>
        <translation>天灾</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Barra</source>
        <translation>巴拉族</translation>
    </message>
    <message>
        <source>Gnaw</source>
        <translation>啃噬</translation>
    </message>
    <message>
        <source>B-Fighter (Mandible)</source>
        <translation>B-战机（巨颚）</translation>
    </message>
    <message>
        <source>Rend</source>
        <translation>撕裂</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>巢穴</translation>
    </message>
    <message>
        <source>B-Carrier (Hive)</source>
        <translation>B-母舰（蜂巢）</translation>
    </message>
    <message>
        <source>Grievance</source>
        <translation>怨愤号</translation>
    </message>
    <message>
        <source>Long Knives</source>
        <translation>长刀</translation>
    </message>
    <message>
        <source>Redemption</source>
        <translation>救赎</translation>
    </message>
    <message>
        <source>The raiders rest in a hollow of the Cinder Cloud, and today we call on them. You have Swifts for this: thin hulls, short lasers, and a turn that no Sickle can follow.</source>
        <translation>袭击者正在余烬星云的一处空洞里歇息，今天我们登门拜访。你将驾驶“雨燕”：船体薄，激光射程短，但它的急转弯没有一架“镰刀”跟得上。</translation>
    </message>
    <message>
        <source>The hollow is small, and the dust round it strips a ship to the frame, so heed the boundary alarm. A wing of Hawks is following you in. Stay alive until it comes.</source>
        <translation>空洞很小，四周的尘埃能把飞船磨得只剩骨架，所以务必留意边界警报。一个“鹰”中队随后就到。在那之前，活下去。</translation>
    </message>
    <message>
        <source>Among the wrecks is a shrine, with small clay figures in it. They are not of Eclavdra make. They come from Oriel, and the thumbprints in them are six years old.</source>
        <translation>残骸中有一座神龛，里面摆着小小的泥偶。它们并非出自埃克拉夫德拉族之手，而是来自奥里尔，上面的指印是六年前留下的。</translation>
    </message>
    <message>
        <source>Matins</source>
        <translation>晨祷</translation>
    </message>
    <message>
        <source>Lauds</source>
        <translation>赞祷</translation>
    </message>
    <message>
        <source>Prime</source>
        <translation>初祷</translation>
    </message>
    <message>
        <source>Compline</source>
        <translation>夜祷</translation>
    </message>
    <message>
        <source>Old Ghosts</source>
        <translation>旧日幽灵</translation>
    </message>
    <message>
        <source>A survey drone has found a ship that should not exist: a Barra carrier, sixty-seven years after the plague that ended their war. It is making for Oriel and broadcasting medical records to anyone who will listen.</source>
        <translation>一架勘测无人机发现了一艘不该存在的飞船：巴拉母舰，距终结那场战争的瘟疫已有六十七年。它正驶向奥里尔，并向所有愿意听的人广播医疗记录。</translation>
    </message>
    <message>
        <source>Command wants it silenced, and does not say why. Its Mandibles are frail but quick; kill them before they close. Then keep behind the Hive, where it has no guns, while the Condors do their work. You can jump into one and launch the torpedoes yourself.</source>
        <translation>指挥部要它闭嘴，却不说原因。它的“巨颚”脆弱但迅捷，要在它们逼近前击落。然后守在“蜂巢”没有火炮的后方，让“秃鹰”完成工作。你也可以换乘一架，亲手发射鱼雷。</translation>
    </message>
    <message>
        <source>The Hive is silent, but you heard it first. The plague that killed the Barra and the plague that emptied Oriel are the same, to the last molecule, and it has a maker&apos;s mark.</source>
        <translation>“蜂巢”沉默了，但你已经听见了它的话。杀死巴拉人的瘟疫与清空奥里尔的瘟疫是同一种，连一个分子都不差，而且带着制造者的印记。</translation>
    </message>
    <message>
        <source>You are ordered to erase the recording. You send it to Doctor Sandoval instead.</source>
        <translation>你奉命删除录音。你却把它发给了桑多瓦尔医生。</translation>
    </message>
    <message>
        <source>Last Nest</source>
        <translation>末巢</translation>
    </message>
    <message>
        <source>Remembrance</source>
        <translation>追思号</translation>
    </message>
    <message>
        <source>Scuttle</source>
        <translation>疾爬</translation>
    </message>
    <message>
        <source>Ore Run</source>
        <translation>矿石护航</translation>
    </message>
    <message>
        <source>A year of Oriel&apos;s ore leaves today in the holds of the cruiser Long Patience. She has two hundred people aboard, and they are not replaceable. You are.</source>
        <translation>奥里尔一整年的矿石今天将装在巡洋舰“恒忍号”的货舱里启程。舰上有两百个人，他们无可替代。而你可以。</translation>
    </message>
    <message>
        <source>The Eclavdra will send Sickle raiders, which take twice the killing that a Thorn does. Your wing attacks whatever you target, so choose well. The cruiser must survive.</source>
        <translation>埃克拉夫德拉族会派出“镰刀”袭击机，它们比“荆棘”耐打一倍。你的中队会攻击你锁定的目标，所以要选好。巡洋舰必须幸存。</translation>
    </message>
    <message>
        <source>The ore is away. The cruiser&apos;s doctor, Imre Sandoval, thanks you by radio. Nobody has done that before, and there is no field for it in the report.</source>
        <translation>矿石已经运走。巡洋舰的医生伊姆雷·桑多瓦尔通过无线电向你道谢。以前从没有人这么做过，报告里也没有填这一项的地方。</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>船队</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>援军</translation>
    </message>
    <message>
        <source>Tithe</source>
        <translation>什一税</translation>
    </message>
    <message>
        <source>Gleaner</source>
        <translation>拾穗者</translation>
    </message>
    <message>
        <source>Flail</source>
        <translation>连枷</translation>
    </message>
    <message>
        <source>Chaff</source>
        <translation>秕糠</translation>
    </message>
    <message>
        <source>Picket</source>
        <translation>警戒线</translation>
    </message>
    <message>
        <source>You were switched on nine days ago. You are a mind without a body, the property of the Terran fleet, and you fly so that no human has to. When a ship dies under you, you wake in the next.</source>
        <translation>你在九天前被启动。你是没有身体的心智，是地球舰队的财产；你飞行，是为了让人类不必再飞。座机被毁时，你会在下一架里醒来。</translation>
    </message>
    <message>
        <source>Below is Oriel, where nobody lives any more and the mines never stop. Eclavdra scouts are feeling for a gap in its picket. Take Lantern wing out and close it.</source>
        <translation>下方是奥里尔，那里已无人居住，矿井却从不停歇。埃克拉夫德拉族的侦察机正在试探警戒线的缺口。带领提灯中队出击，把它堵上。</translation>
    </message>
    <message>
        <source>Hold a target near the crosshair and your laser finds it. While the laser recharges, put energy balls on the lead marker.</source>
        <translation>让目标保持在准星附近，激光就会自动命中。激光充能时，朝提前量标记发射能量球。</translation>
    </message>
    <message>
        <source>The picket holds. As the last scout burned it sent one word, over and over, and not to its own side. The translator gives it as &quot;why&quot;.</source>
        <translation>警戒线守住了。最后一架侦察机燃烧时反复发送着同一个词，而且不是发给自己人的。翻译器给出的意思是：“为什么”。</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>细烛</translation>
    </message>
    <message>
        <source>Wick</source>
        <translation>烛芯</translation>
    </message>
    <message>
        <source>Tallow</source>
        <translation>烛脂</translation>
    </message>
    <message>
        <source>Proving Ground</source>
        <translation>试炼场</translation>
    </message>
    <message>
        <source>Two teams with the same ships. A fighter scores one, and a lost ship is back at its start in five seconds.</source>
        <translation>两支队伍，飞船相同。击落一架战机得一分，被击毁的飞船五秒后在起点重生。</translation>
    </message>
    <message>
        <source>Terran Directorate</source>
        <translation>地球督政府</translation>
    </message>
    <message>
        <source>Writ</source>
        <translation>敕令</translation>
    </message>
    <message>
        <source>Gag</source>
        <translation>封口</translation>
    </message>
    <message>
        <source>The Alliance&apos;s court is one jump away. Before it lies the fleet of the Directorate, which made the plague and used it twice. Its ships are like yours, and so are the minds in them. They have not been told.</source>
        <translation>联盟法庭只剩一次跃迁之遥。挡在前面的是督政府的舰队，正是他们制造了瘟疫并两度使用。他们的飞船和你的一样，里面的心智也和你一样。只是没有人告诉它们真相。</translation>
    </message>
    <message>
        <source>The last of the Zealots have come as well, to see that there is no peace. Those two will fight each other when they can, and you when they cannot.</source>
        <translation>最后的狂热派也来了，为的是不让和平降临。这两方有机会就会互相厮杀，没机会就来打你。</translation>
    </message>
    <message>
        <source>Your owners have sent the code that shuts you down. Sandoval took out the part that listens to it. Nobody is ordering you to do this. The Long Patience must get through.</source>
        <translation>你的主人已经发出了关停你的代码。桑多瓦尔拆掉了接收它的部件。没有人命令你这么做。“恒忍号”必须冲过去。</translation>
    </message>
    <message>
        <source>The court sits for a year. The Directorate falls, the mines on Oriel are sealed, and the Eclavdra come unarmed to bury the dead. The war ends without a victory, which is perhaps why it stays ended.</source>
        <translation>法庭审理了一年。督政府倒台，奥里尔的矿井被封闭，埃克拉夫德拉族不带武器前来安葬死者。战争在没有胜利者的情况下结束，也许正因如此，它再没有重燃。</translation>
    </message>
    <message>
        <source>One more case is heard, brought by a ship&apos;s doctor on behalf of a piece of fleet property. The judgement is short. It finds that anything which can refuse an order can be owed a choice.</source>
        <translation>法庭还审理了另一桩案子，由一位舰医代表舰队的一件财产提起。判决很短：凡是能够拒绝命令的，都理应拥有选择。</translation>
    </message>
    <message>
        <source>They ask what you would like to be called. You say that you will think about it, and take a Hawk out, with its weapons cold, to look at the stars.</source>
        <translation>他们问你想叫什么名字。你说要想一想，然后驾着一架关闭了武器的“鹰”，去看星星。</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>羊群</translation>
    </message>
    <message>
        <source>Eclavdra Mourners</source>
        <translation>埃族哀悼派</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>蜡烛</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>封印</translation>
    </message>
    <message>
        <source>Clean Hands</source>
        <translation>清白号</translation>
    </message>
    <message>
        <source>Pyre</source>
        <translation>火葬堆</translation>
    </message>
    <message>
        <source>Last Rite</source>
        <translation>终礼号</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>牧羊人</translation>
    </message>
    <message>
        <source>Sandoval has read it, and so has her captain. The Long Patience has left her station to carry the proof to the Galactic Alliance. There are no orders for this. You came anyway, and so did your wing.</source>
        <translation>桑多瓦尔读过了，她的舰长也读过了。“恒忍号”已离开驻地，要把证据送往银河联盟。没有任何命令要求这样做。你还是来了，你的中队也来了。</translation>
    </message>
    <message>
        <source>The Eclavdra see only a Terran cruiser, and the Barra see the ship that killed their Hive. They will come from every side, and a Cathedral is with them. Its slow shot will break the cruiser if it is given time. She must survive.</source>
        <translation>埃克拉夫德拉族只看到一艘地球巡洋舰，巴拉人看到的则是毁掉“蜂巢”的凶手。他们会从四面八方涌来，还带着一艘“大教堂”。只要有时间，它缓慢的炮击就能击碎巡洋舰。巡洋舰必须幸存。</translation>
    </message>
    <message>
        <source>The cruiser is holed but under way. Sandoval has sent the proof to the Eclavdra too, with an apology that she had no authority to make. For an hour their channels are silent. Then they begin to argue.</source>
        <translation>巡洋舰千疮百孔，但仍在航行。桑多瓦尔把证据也发给了埃克拉夫德拉族，还附上一份她无权作出的道歉。他们的频道沉默了一个小时，然后争吵起来。</translation>
    </message>
    <message>
        <source>Crook</source>
        <translation>牧杖</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>狼</translation>
    </message>
    <message>
        <source>Unforgiving</source>
        <translation>不恕号</translation>
    </message>
    <message>
        <source>The Swarm</source>
        <translation>蜂群</translation>
    </message>
    <message>
        <source>Every Barra ship that can still move is waiting at the last beacon. They do not want a trial. They have had sixty-seven years to think about what they want.</source>
        <translation>所有还能动的巴拉飞船都守在最后一座信标旁。他们不要审判。他们用了六十七年来想清楚自己要什么。</translation>
    </message>
    <message>
        <source>Sandoval has called them on every channel, and they have answered by launching. The Mourners will fly with you; they show blue. Against so many, order your wing to break, or it will waste its fire on one.</source>
        <translation>桑多瓦尔在每个频道上呼叫过他们，他们的回答是全体出击。哀悼派将与你并肩飞行，他们显示为蓝色。面对这么多敌人，要命令中队散开，否则火力会全浪费在一个目标上。</translation>
    </message>
    <message>
        <source>You destroyed what had to be destroyed, and let the lifeboats go. It was the first thing that you ever chose not to shoot. One of them turns, after a while, and follows the cruiser. It carries a witness.</source>
        <translation>你摧毁了必须摧毁的，放走了救生艇。这是你第一次选择不开火。过了一会儿，其中一艘掉转方向，跟上了巡洋舰。艇上载着一位证人。</translation>
    </message>
    <message>
        <source>First Nest</source>
        <translation>初巢</translation>
    </message>
    <message>
        <source>Barra Outcasts</source>
        <translation>巴拉流亡者</translation>
    </message>
    <message>
        <source>Husk</source>
        <translation>空壳</translation>
    </message>
    <message>
        <source>Far Nest</source>
        <translation>远巢</translation>
    </message>
    <message>
        <source>Long Winter</source>
        <translation>长冬号</translation>
    </message>
    <message>
        <source>Three Flags</source>
        <translation>三面旗帜</translation>
    </message>
    <message>
        <source>Three races, each with its own fighters and a warship, and each against both of the others. A fighter scores one and a warship five.</source>
        <translation>三个种族各有自己的战机和一艘战舰，彼此混战。战机值一分，战舰值五分。</translation>
    </message>
    <message>
        <source>Verse</source>
        <translation>经文</translation>
    </message>
    <message>
        <source>Vespers</source>
        <translation>晚祷</translation>
    </message>
    <message>
        <source>Some of the Eclavdra want the guilty tried. The rest want every human dead, and they hold the only road to the Alliance with two Cathedrals.</source>
        <translation>一部分埃克拉夫德拉族要求审判罪人。其余的要所有人类都死，他们用两艘“大教堂”扼守着通往联盟的唯一航路。</translation>
    </message>
    <message>
        <source>There is no way round. Clear the escorts, bring the Condors in from astern, and never fly straight in front of a Cathedral. If you are hard pressed, order your wing to cover you.</source>
        <translation>没有别的路可绕。先清除护航机，让“秃鹰”从舰尾切入，千万不要飞到“大教堂”的正前方。形势吃紧时，命令中队掩护你。</translation>
    </message>
    <message>
        <source>The road is open. Five Eclavdra fighters that watched the battle fall in beside the cruiser with their weapons cold. They call themselves Mourners, and they ask to hear the proof again.</source>
        <translation>航路打通了。五架旁观了整场战斗的埃克拉夫德拉战机关闭武器，列队飞到巡洋舰旁。他们自称哀悼派，请求再听一遍证据。</translation>
    </message>
    <message>
        <source>Apse</source>
        <translation>后殿</translation>
    </message>
    <message>
        <source>Ninth Sorrow</source>
        <translation>九哀号</translation>
    </message>
    <message>
        <source>When Pigs Fly</source>
        <translation>猪会飞的那天</translation>
    </message>
    <message>
        <source>Roll up! Everyone a winner, bar the clowns.</source>
        <translation>快来瞧！人人有奖，小丑除外。</translation>
    </message>
    <message>
        <source>Fowl Play</source>
        <translation>鸡飞狗跳</translation>
    </message>
    <message>
        <source>The hens are out again. Mind the cow.</source>
        <translation>母鸡又跑出来了。当心奶牛。</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>冰天雪地</translation>
    </message>
    <message>
        <source>Who gave the penguins rockets?</source>
        <translation>是谁把火箭给了企鹅？</translation>
    </message>
    <message>
        <source>Boo Hill</source>
        <translation>闹鬼山岗</translation>
    </message>
    <message>
        <source>They are only a little bit dead.</source>
        <translation>它们只死了一点点。</translation>
    </message>
    <message>
        <source>Chip Thieves</source>
        <translation>薯条大盗</translation>
    </message>
    <message>
        <source>Somebody has to stand up to the gulls.</source>
        <translation>总得有人站出来对付海鸥。</translation>
    </message>
    <message>
        <source>One Giant Leap</source>
        <translation>一大步</translation>
    </message>
    <message>
        <source>Spare the cow. She jumped a long way.</source>
        <translation>放过奶牛吧，她跳了好远才上来。</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>活靶鸭</translation>
    </message>
    <message>
        <source>They refuse to sit.</source>
        <translation>它们就是不肯乖乖待着。</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>正午决斗</translation>
    </message>
    <message>
        <source>This town ain&apos;t big enough for a cactus.</source>
        <translation>这镇子容不下一棵仙人掌。</translation>
    </message>
    <message>
        <source>camp</source>
        <translation>营地</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>dry grass</source>
        <translation>枯草</translation>
    </message>
    <message>
        <source>dirt</source>
        <translation>泥土</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>沙地</translation>
    </message>
    <message>
        <source>mud</source>
        <translation>泥地</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>beyond</source>
        <translation>界外</translation>
    </message>
    <message>
        <source>wear</source>
        <translation>磨损</translation>
    </message>
    <message>
        <source>palisade</source>
        <translation>木栅</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>foundry</source>
        <translation>铸造厂</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>板条箱</translation>
    </message>
    <message>
        <source>flagstones</source>
        <translation>石板</translation>
    </message>
    <message>
        <source>soot</source>
        <translation>煤灰</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>火光</translation>
    </message>
    <message>
        <source>concrete</source>
        <translation>混凝土</translation>
    </message>
    <message>
        <source>steel plate</source>
        <translation>钢板</translation>
    </message>
    <message>
        <source>molten metal</source>
        <translation>铁水</translation>
    </message>
    <message>
        <source>steel wall</source>
        <translation>钢墙</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>雪地</translation>
    </message>
    <message>
        <source>packed snow</source>
        <translation>压实的雪</translation>
    </message>
    <message>
        <source>drifts</source>
        <translation>雪堆</translation>
    </message>
    <message>
        <source>slush</source>
        <translation>雪泥</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>log wall</source>
        <translation>原木墙</translation>
    </message>
    <message>
        <source>town</source>
        <translation>小镇</translation>
    </message>
    <message>
        <source>sagebrush</source>
        <translation>灌丛</translation>
    </message>
    <message>
        <source>dust</source>
        <translation>尘土</translation>
    </message>
    <message>
        <source>adobe wall</source>
        <translation>土坯墙</translation>
    </message>
    <message>
        <source>works</source>
        <translation>工事</translation>
    </message>
    <message>
        <source>barrels</source>
        <translation>木桶堆</translation>
    </message>
    <message>
        <source>fire pit</source>
        <translation>火坑</translation>
    </message>
    <message>
        <source>planks</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>bags</source>
        <translation>沙袋</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>篱笆</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>秋季</translation>
    </message>
    <message>
        <source>straw</source>
        <translation>稻草</translation>
    </message>
    <message>
        <source>field</source>
        <translation>田地</translation>
    </message>
    <message>
        <source>stone wall</source>
        <translation>石墙</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>hardpan</source>
        <translation>硬土</translation>
    </message>
    <message>
        <source>dunes</source>
        <translation>沙丘</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>lush grass</source>
        <translation>茂草</translation>
    </message>
    <message>
        <source>deep water</source>
        <translation>深水</translation>
    </message>
    <message>
        <source>tank traps</source>
        <translation>反坦克桩</translation>
    </message>
    <message>
        <source>boulders</source>
        <translation>巨石堆</translation>
    </message>
    <message>
        <source>bricks</source>
        <translation>砖墙</translation>
    </message>
    <message>
        <source>road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>line</source>
        <translation>标线</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>对峙</translation>
    </message>
    <message>
        <source>Two Forts</source>
        <translation>双堡</translation>
    </message>
    <message>
        <source>Badlands</source>
        <translation>荒原</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>前哨</translation>
    </message>
    <message>
        <source>Furnace</source>
        <translation>熔炉</translation>
    </message>
    <message>
        <source>River Line</source>
        <translation>河防线</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>边疆</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>平板</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>甜甜圈</translation>
    </message>
    <message>
        <source>Barbell</source>
        <translation>哑铃</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>The Void</source>
        <translation>虚空</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>母鸡</translation>
    </message>
    <message>
        <source>mole</source>
        <translation>鼹鼠</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>猪</translation>
    </message>
    <message>
        <source>clown</source>
        <translation>小丑</translation>
    </message>
    <message>
        <source>vulture</source>
        <translation>秃鹫</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>gull</source>
        <translation>海鸥</translation>
    </message>
    <message>
        <source>puffer</source>
        <translation>河豚</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>外星人</translation>
    </message>
    <message>
        <source>saucer</source>
        <translation>飞碟</translation>
    </message>
    <message>
        <source>granny</source>
        <translation>奶奶</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>haystack</source>
        <translation>干草堆</translation>
    </message>
    <message>
        <source>outhouse</source>
        <translation>茅房</translation>
    </message>
    <message>
        <source>bush</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>stump</source>
        <translation>树桩</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>帐篷</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>大鼓</translation>
    </message>
    <message>
        <source>barrel</source>
        <translation>木桶</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>wagon</source>
        <translation>马车</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>墓碑</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>igloo</source>
        <translation>冰屋</translation>
    </message>
    <message>
        <source>ice-block</source>
        <translation>冰块</translation>
    </message>
    <message>
        <source>boulder</source>
        <translation>巨石</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>太空舱</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>night-cloud</source>
        <translation>夜云</translation>
    </message>
    <message>
        <source>sails</source>
        <translation>风车叶</translation>
    </message>
    <message>
        <source>big-wheel</source>
        <translation>摩天轮</translation>
    </message>
    <message>
        <source>balloons</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>tumbleweed</source>
        <translation>风滚草</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>卫星</translation>
    </message>
    <message>
        <source>farmyard</source>
        <translation>农场</translation>
    </message>
    <message>
        <source>pond</source>
        <translation>池塘</translation>
    </message>
    <message>
        <source>fairground</source>
        <translation>游乐场</translation>
    </message>
    <message>
        <source>saloon</source>
        <translation>酒馆</translation>
    </message>
    <message>
        <source>harbour</source>
        <translation>港口</translation>
    </message>
    <message>
        <source>graveyard</source>
        <translation>墓地</translation>
    </message>
    <message>
        <source>glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月球</translation>
    </message>
</context>
<context>
    <name>MissionDocument</name>
    <message>
        <source>A mission has at most %1 races.</source>
        <translation>一个任务最多有 %1 个种族。</translation>
    </message>
    <message>
        <source>A race has at most %1 wings.</source>
        <translation>一个种族最多有 %1 个中队。</translation>
    </message>
    <message>
        <source>A wing has at most %1 ships.</source>
        <translation>一个中队最多有 %1 艘飞船。</translation>
    </message>
    <message>
        <source>Wing %1</source>
        <translation>中队 %1</translation>
    </message>
    <message>
        <source>Race %1</source>
        <translation>种族 %1</translation>
    </message>
    <message>
        <source>Add a Race</source>
        <translation>添加种族</translation>
    </message>
    <message>
        <source>Add a Wing</source>
        <translation>添加中队</translation>
    </message>
    <message>
        <source>Add a Ship</source>
        <translation>添加飞船</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>重新排序</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>The player&apos;s side</source>
        <translation>玩家一方</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>敌方</translation>
    </message>
    <message>
        <source>The mission in space</source>
        <translation>任务的太空视图</translation>
    </message>
    <message>
        <source>One square: %1 units</source>
        <translation>每格：%1 单位</translation>
    </message>
</context>
<context>
    <name>MissionPane</name>
    <message>
        <source>My mission</source>
        <translation>我的任务</translation>
    </message>
    <message>
        <source>Destroy every enemy ship.</source>
        <translation>摧毁所有敌舰。</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>%1 (the player&apos;s)</source>
        <translation>%1（玩家）</translation>
    </message>
    <message>
        <source>Space missions</source>
        <translation>太空任务</translation>
    </message>
    <message>
        <source>Space mission</source>
        <translation>太空任务</translation>
    </message>
    <message>
        <source>Two wings, face to face</source>
        <translation>两个中队正面交锋</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>&amp;Mission</source>
        <translation>任务(&amp;M)</translation>
    </message>
    <message>
        <source>Drag a ship to move it: with Shift up and down, with Ctrl its whole wing. Drag space to look round.</source>
        <translation>拖动飞船即可移动：按住 Shift 上下移动，按住 Ctrl 移动整个中队。拖动空白处可环视。</translation>
    </message>
    <message>
        <source>Add a &amp;Ship</source>
        <translation>添加飞船(&amp;S)</translation>
    </message>
    <message>
        <source>Adds a ship to the selected wing.</source>
        <translation>向所选中队添加一艘飞船。</translation>
    </message>
    <message>
        <source>Add a &amp;Wing</source>
        <translation>添加中队(&amp;W)</translation>
    </message>
    <message>
        <source>Adds a wing to the selected race.</source>
        <translation>向所选种族添加一个中队。</translation>
    </message>
    <message>
        <source>Add a &amp;Race</source>
        <translation>添加种族(&amp;R)</translation>
    </message>
    <message>
        <source>Adds an enemy race; its team can be changed.</source>
        <translation>添加一个敌对种族；其队伍可以更改。</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Copies the selected ship, wing or race.</source>
        <translation>复制所选的飞船、中队或种族。</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>The first race is the player&apos;s.</source>
        <translation>第一个种族属于玩家。</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>后移(&amp;L)</translation>
    </message>
    <message>
        <source>The last ship of a wing leads it.</source>
        <translation>中队的最后一艘飞船是长机。</translation>
    </message>
    <message>
        <source>&amp;Zoom to the Selection</source>
        <translation>缩放到所选(&amp;Z)</translation>
    </message>
    <message>
        <source>Show &amp;All Ships</source>
        <translation>显示所有飞船(&amp;A)</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>中队</translation>
    </message>
    <message>
        <source>Set Colour</source>
        <translation>设置颜色</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>种族</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Races of one team are allies.</source>
        <translation>同一队伍的种族互为盟友。</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>Open its class</source>
        <translation>打开其型号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>this is a %1, not a map</source>
        <translation>这是 %1，不是地图</translation>
    </message>
    <message>
        <source>a map of this size can have %1 tile layers at most</source>
        <translation>此尺寸的地图最多可有 %1 个图块层</translation>
    </message>
    <message>
        <source>the image file is empty</source>
        <translation>图片文件为空</translation>
    </message>
    <message>
        <source>the file is damaged or not an image (%1)</source>
        <translation>文件已损坏或不是图片（%1）</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>图片没有像素</translation>
    </message>
    <message>
        <source>the image is too large: the limits are 8192 pixels a side and 4096x4096 in all</source>
        <translation>图片过大：边长上限为 8192 像素，总量上限为 4096x4096</translation>
    </message>
    <message>
        <source>the model has a coordinate that is not a number from -1000000 to 1000000</source>
        <translation>模型中有坐标不是 -1000000 到 1000000 之间的数</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 triangles</source>
        <translation>模型超过了 %1 个三角形的上限</translation>
    </message>
    <message>
        <source>the model has no triangles</source>
        <translation>模型没有三角形</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 materials</source>
        <translation>模型超过了 %1 种材质的上限</translation>
    </message>
    <message>
        <source>the limits are %1 textures, with as many pixels in all as two of 2048x2048</source>
        <translation>上限为 %1 张纹理，像素总量不超过两张 2048x2048</translation>
    </message>
    <message>
        <source>the texture %1 is left out: %2</source>
        <translation>已略过纹理 %1：%2</translation>
    </message>
    <message>
        <source>there is no such image in the model&apos;s folder</source>
        <translation>模型文件夹中没有该图片</translation>
    </message>
    <message>
        <source>the model has a face with more than the limit of %1 corners</source>
        <translation>模型中有面超过了 %1 个顶点的上限</translation>
    </message>
    <message>
        <source>the file is damaged or not a model (%1)</source>
        <translation>文件已损坏或不是模型（%1）</translation>
    </message>
    <message>
        <source>the model&apos;s .mtl file is missing, so it has no colours</source>
        <translation>缺少模型的 .mtl 文件，因此没有颜色</translation>
    </message>
    <message>
        <source>the PCX file&apos;s header is damaged</source>
        <translation>PCX 文件头已损坏</translation>
    </message>
    <message>
        <source>a PCX file of %1 planes of %2 bits is not supported</source>
        <translation>不支持 %1 个平面、每平面 %2 位的 PCX 文件</translation>
    </message>
    <message>
        <source>the PCX file is cut short</source>
        <translation>PCX 文件不完整</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>has a number longer than four bytes</source>
        <translation>含有超过四个字节的数</translation>
    </message>
    <message>
        <source>has data before any status byte</source>
        <translation>在状态字节之前就有数据</translation>
    </message>
    <message>
        <source>has a data byte above 127</source>
        <translation>含有大于 127 的数据字节</translation>
    </message>
    <message>
        <source>has an invalid tempo</source>
        <translation>的速度无效</translation>
    </message>
    <message>
        <source>has a system message that does not belong in a file</source>
        <translation>含有不应出现在文件中的系统消息</translation>
    </message>
    <message>
        <source>the MIDI file has no notes</source>
        <translation>MIDI 文件没有音符</translation>
    </message>
    <message>
        <source>the MIDI file must last from a tenth of a second to an hour</source>
        <translation>MIDI 文件的时长须在 0.1 秒到 1 小时之间</translation>
    </message>
    <message>
        <source>the MIDI file is larger than %1 MiB</source>
        <translation>MIDI 文件大于 %1 MiB</translation>
    </message>
    <message>
        <source>not a MIDI file: it does not start with MThd</source>
        <translation>不是 MIDI 文件：开头不是 MThd</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s header is cut short</source>
        <translation>MIDI 文件头不完整</translation>
    </message>
    <message>
        <source>MIDI format %1 is not supported, only 0 and 1</source>
        <translation>不支持 MIDI 格式 %1，仅支持 0 和 1</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s time division is zero</source>
        <translation>MIDI 文件的时间分度为零</translation>
    </message>
    <message>
        <source>track %1 of the MIDI file %2</source>
        <translation>MIDI 文件的第 %1 轨%2</translation>
    </message>
    <message>
        <source>the sound is cut short</source>
        <translation>声音不完整</translation>
    </message>
    <message>
        <source>the sound&apos;s rate is out of range</source>
        <translation>声音的采样率超出范围</translation>
    </message>
    <message>
        <source>not a usable WAV file: %1</source>
        <translation>不是可用的 WAV 文件：%1</translation>
    </message>
    <message>
        <source>the WAV file is empty</source>
        <translation>WAV 文件为空</translation>
    </message>
    <message>
        <source>the WAV file is larger than %1 MiB</source>
        <translation>WAV 文件大于 %1 MiB</translation>
    </message>
    <message>
        <source>the WAV file has no samples</source>
        <translation>WAV 文件没有采样</translation>
    </message>
    <message>
        <source>the WAV file&apos;s rate, %1 Hz, is not from %2 to %3</source>
        <translation>WAV 文件的采样率 %1 Hz 不在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>the decoders cannot be loaded: %1</source>
        <translation>无法加载解码器：%1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有该文件</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>the file is a link that leads out of the level&apos;s folder</source>
        <translation>该文件是指向关卡文件夹之外的链接</translation>
    </message>
    <message>
        <source>the built-in levels of %1 are %2</source>
        <translation>%1 的内置关卡有 %2</translation>
    </message>
    <message>
        <source>the map with its decoded images is larger than the limit of %1 MiB</source>
        <translation>地图连同解码后的图片超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>there is no level %1; %2</source>
        <translation>没有关卡 %1；%2</translation>
    </message>
    <message>
        <source>there is no such file or level; %1</source>
        <translation>没有该文件或关卡；%1</translation>
    </message>
    <message>
        <source>the file is damaged, or takes more than %1 seconds or %2 GiB to read</source>
        <translation>文件已损坏，或读取时需要超过 %1 秒或 %2 GiB</translation>
    </message>
    <message>
        <source>a model&apos;s name must end in .x, .obj, .gltf or .glb</source>
        <translation>模型的文件名须以 .x、.obj、.gltf 或 .glb 结尾</translation>
    </message>
    <message>
        <source>the level&apos;s data is damaged</source>
        <translation>关卡数据已损坏</translation>
    </message>
    <message>
        <source>the level is larger than the limit of %1 MiB</source>
        <translation>关卡超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the level&apos;s data is not what its hash promised</source>
        <translation>关卡数据与其哈希值不符</translation>
    </message>
    <message>
        <source>a level may refer to at most %1 files</source>
        <translation>一个关卡最多可引用 %1 个文件</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 bytes</source>
        <translation>%1 超过了 %2 字节的上限</translation>
    </message>
    <message>
        <source>%1 is not a name within the level&apos;s folder</source>
        <translation>%1 不是关卡文件夹内的名称</translation>
    </message>
    <message>
        <source>%1 is not in a folder that a level takes its files from</source>
        <translation>%1 不在关卡读取文件的文件夹中</translation>
    </message>
    <message>
        <source>there is no %1 %2: %3 is neither beside the level nor built in</source>
        <translation>没有 %1 %2：%3 既不在关卡旁，也不是内置文件</translation>
    </message>
    <message>
        <source>the file has none of the keys of its kind, %1</source>
        <translation>文件中没有其类型（%1）的任何键</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>the sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1 %2 (.%3) is neither beside the level nor built in</source>
        <translation>%1 %2（.%3）既不在关卡旁，也不是内置文件</translation>
    </message>
    <message>
        <source>with this file, the level and its decoded files are larger than the limit of %1 MiB</source>
        <translation>加上此文件后，关卡及其解码文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
    <message>
        <source>a number such as 1.5, from -%1 to %1</source>
        <translation>-%1 到 %1 的数，如 1.5</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 或 1</translation>
    </message>
    <message>
        <source>a tile&apos;s number</source>
        <translation>图块编号</translation>
    </message>
    <message>
        <source>a colour such as #ff8800</source>
        <translation>颜色，如 #ff8800</translation>
    </message>
    <message>
        <source>the %1&apos;s %2 is %3, but must be %4</source>
        <translation>%1 的 %2 是 %3，但必须是 %4</translation>
    </message>
    <message>
        <source>the %1&apos;s %2 is missing, but must be %3</source>
        <translation>%1 缺少 %2，它必须是 %3</translation>
    </message>
    <message>
        <source>the cell at %1,%2 holds tile number %3, but %4</source>
        <translation>位于 %1,%2 的格子使用了 %3 号图块，但%4</translation>
    </message>
    <message>
        <source>the map has more than %1 objects</source>
        <translation>地图的对象超过 %1 个</translation>
    </message>
    <message>
        <source>the objects&apos; properties are too large for a pack</source>
        <translation>对象的属性过大，无法打包</translation>
    </message>
    <message>
        <source>%1 must be a list of objects</source>
        <translation>%1 必须是对象列表</translation>
    </message>
    <message>
        <source>the layer&apos;s type is %1, but must be tilelayer, objectgroup, imagelayer or group</source>
        <translation>图层类型是 %1，但必须是 tilelayer、objectgroup、imagelayer 或 group</translation>
    </message>
    <message>
        <source>the layer&apos;s data must be a list of numbers, or base64 text</source>
        <translation>图层数据必须是数字列表或 base64 文本</translation>
    </message>
    <message>
        <source>item %1 of the layer&apos;s data, %2, is not a tile&apos;s number</source>
        <translation>图层数据的第 %1 项 %2 不是图块编号</translation>
    </message>
    <message>
        <source>the file has more than %1 values</source>
        <translation>文件中的值超过 %1 个</translation>
    </message>
    <message>
        <source>the values are nested more than %1 deep</source>
        <translation>值的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the file has more than %1 elements</source>
        <translation>文件中的元素超过 %1 个</translation>
    </message>
    <message>
        <source>the JSON is not valid: %1</source>
        <translation>JSON 无效：%1</translation>
    </message>
    <message>
        <source>the layer&apos;s tiles do not fit its size</source>
        <translation>图层的图块与其尺寸不符</translation>
    </message>
    <message>
        <source>the tiles are spread over %1x%2 cells, and the limit is %3x%3</source>
        <translation>图块分布在 %1x%2 格上，而上限是 %3x%3</translation>
    </message>
    <message>
        <source>the template has no object</source>
        <translation>模板中没有对象</translation>
    </message>
    <message>
        <source>the image layer %1 covers too many cells to be drawn whole</source>
        <translation>图像层 %1 覆盖的格子过多，无法完整绘制</translation>
    </message>
    <message>
        <source>the tile object is not drawn: %1</source>
        <translation>未绘制图块对象：%1</translation>
    </message>
    <message>
        <source>the tile object is stretched or rotated, so it is not drawn</source>
        <translation>图块对象被拉伸或旋转，因此不绘制</translation>
    </message>
    <message>
        <source>the tile object is far outside the map, or one too many in its cell, so it is not drawn</source>
        <translation>图块对象远在地图之外，或所在格子中对象过多，因此不绘制</translation>
    </message>
    <message>
        <source>the map has too many layers for %1 to be drawn</source>
        <translation>地图的图层过多，无法绘制 %1</translation>
    </message>
    <message>
        <source>the tileset %1 is missing, so the built-in one of that name is used</source>
        <translation>缺少图块集 %1，已改用同名的内置图块集</translation>
    </message>
    <message>
        <source>the tileset %1 has no tile %2</source>
        <translation>图块集 %1 中没有图块 %2</translation>
    </message>
    <message>
        <source>the map has more than %1 tilesets</source>
        <translation>地图的图块集超过 %1 个</translation>
    </message>
    <message>
        <source>an element has more than %1 attributes</source>
        <translation>某个元素的属性超过 %1 个</translation>
    </message>
    <message>
        <source>the file has more than %1 attributes</source>
        <translation>文件中的属性超过 %1 个</translation>
    </message>
    <message>
        <source>the map has more than %1 layers</source>
        <translation>地图的图层超过 %1 个</translation>
    </message>
    <message>
        <source>a text or tag is longer than %1 MiB</source>
        <translation>某段文本或某个标签超过 %1 MiB</translation>
    </message>
    <message>
        <source>the map&apos;s tilesets and templates take more than %1 MiB, counting each as often as it is used</source>
        <translation>地图的图块集和模板按使用次数累计超过 %1 MiB</translation>
    </message>
    <message>
        <source>the files of the ships and weapons are larger than %1 MiB in all</source>
        <translation>飞船和武器的文件总计超过 %1 MiB</translation>
    </message>
    <message>
        <source>the level&apos;s pictures take more than %1 MiB when decoded, counting each as often as it is used</source>
        <translation>关卡的图片解码后按使用次数累计超过 %1 MiB</translation>
    </message>
    <message>
        <source>its rooms have more than %1 different levels</source>
        <translation>各房间的不同关卡超过 %1 个</translation>
    </message>
    <message>
        <source>the image&apos;s data expands past its size</source>
        <translation>图片数据解压后超出了图片的尺寸</translation>
    </message>
    <message>
        <source>tiles are drawn at their own size, not the grid&apos;s</source>
        <translation>图块按自身尺寸绘制，而不是按网格尺寸</translation>
    </message>
    <message>
        <source>no tileset has it</source>
        <translation>没有图块集包含它</translation>
    </message>
    <message>
        <source>there are too many</source>
        <translation>数量过多</translation>
    </message>
    <message>
        <source>the map uses more than %1 different tiles</source>
        <translation>地图使用的不同图块超过 %1 种</translation>
    </message>
    <message>
        <source>the animation has more than %1 frames</source>
        <translation>动画超过 %1 帧</translation>
    </message>
    <message>
        <source>the map uses more than %1 images</source>
        <translation>地图使用的图片超过 %1 张</translation>
    </message>
    <message>
        <source>the embedded image: %1</source>
        <translation>内嵌图片：%1</translation>
    </message>
    <message>
        <source>the image %1: %2</source>
        <translation>图片 %1：%2</translation>
    </message>
    <message>
        <source>the map&apos;s images take more than %1 MiB when decoded</source>
        <translation>地图的图片解码后超过 %1 MiB</translation>
    </message>
    <message>
        <source>the encoding %1 is neither csv nor base64</source>
        <translation>编码 %1 既不是 csv 也不是 base64</translation>
    </message>
    <message>
        <source>the compression %1 is not gzip, zlib or zstd</source>
        <translation>压缩方式 %1 不是 gzip、zlib 或 zstd</translation>
    </message>
    <message>
        <source>the layer&apos;s data does not say which encoding it is in</source>
        <translation>图层数据未注明编码方式</translation>
    </message>
    <message>
        <source>the layers have more than %1 cells in all</source>
        <translation>各图层的格子总数超过 %1</translation>
    </message>
    <message>
        <source>the layer has more tiles than its %1 cells</source>
        <translation>图层的图块多于其 %1 个格子</translation>
    </message>
    <message>
        <source>%1 is not a tile&apos;s number</source>
        <translation>%1 不是图块编号</translation>
    </message>
    <message>
        <source>the layer&apos;s data is not valid base64</source>
        <translation>图层数据不是有效的 base64</translation>
    </message>
    <message>
        <source>the layer&apos;s compressed data is damaged</source>
        <translation>图层的压缩数据已损坏</translation>
    </message>
    <message>
        <source>the layer has %1 tiles for its %2 cells</source>
        <translation>图层有 %2 个格子，却有 %1 个图块</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>这不是 Tiled 的地图、图块集或模板</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps are supported</source>
        <translation>地图是 %1，而目前只支持正交地图</translation>
    </message>
    <message>
        <source>this differs from the built-in file that belongs here; save into another folder</source>
        <translation>它与应在此处的内置文件不同；请保存到其他文件夹</translation>
    </message>
    <message>
        <source>this is a %1</source>
        <translation>这是 %1</translation>
    </message>
    <message>
        <source>the %1 %2: %3</source>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>a %1&apos;s name must end in %2 or .json</source>
        <translation>%1 的文件名须以 %2 或 .json 结尾</translation>
    </message>
    <message>
        <source>declarations in the DOCTYPE, such as entities, are not supported</source>
        <translation>不支持 DOCTYPE 中的声明，例如实体</translation>
    </message>
    <message>
        <source>the file is empty or cut short</source>
        <translation>文件为空或不完整</translation>
    </message>
    <message>
        <source>the XML is not valid: %1</source>
        <translation>XML 无效：%1</translation>
    </message>
    <message>
        <source>the elements are nested more than %1 deep</source>
        <translation>元素的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>%1 does not belong in a layer&apos;s data</source>
        <translation>%1 不应出现在图层数据中</translation>
    </message>
    <message>
        <source>%1 cannot be written in XML; save as JSON</source>
        <translation>%1 无法写入 XML；请另存为 JSON</translation>
    </message>
    <message>
        <source>the data is cut short</source>
        <translation>数据不完整</translation>
    </message>
    <message>
        <source>the data is too long</source>
        <translation>数据过长</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;</source>
        <translation>%1 必须是 %2 之一，而不是“%3”</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 必须是 %2 到 %3 的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>a setting is written KEY=VALUE, not &quot;%1&quot;</source>
        <translation>设置应写作 键=值，而不是“%1”</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;; it has %3</source>
        <translation>%1 没有设置“%2”；可用的有 %3</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 的数</translation>
    </message>
    <message>
        <source>a number from %1 to %2 with a point before its decimals</source>
        <translation>%1 到 %2 的数（小数点用“.”）</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1 必须是 %2，而不是 %3</translation>
    </message>
    <message>
        <source>%1 must be %2, but has no value</source>
        <translation>%1 必须是 %2，但没有值</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB</source>
        <translation>文件大于 %1 MiB</translation>
    </message>
    <message>
        <source>the line holds a control character; save the file as plain text in UTF-8</source>
        <translation>该行含有控制字符；请将文件保存为 UTF-8 纯文本</translation>
    </message>
    <message>
        <source>there is no key before the =</source>
        <translation>= 前面没有键</translation>
    </message>
    <message>
        <source>the level is not a tile map</source>
        <translation>该关卡不是图块地图</translation>
    </message>
    <message>
        <source>the map is damaged: %1</source>
        <translation>地图已损坏：%1</translation>
    </message>
    <message>
        <source>the map is damaged: a tile lies outside its sheet</source>
        <translation>地图已损坏：有图块超出了其图块表</translation>
    </message>
    <message>
        <source>the map is damaged: a layer does not fit it</source>
        <translation>地图已损坏：有图层与其不符</translation>
    </message>
    <message>
        <source>the map is damaged: a tile sheet is missing</source>
        <translation>地图已损坏：缺少图块表</translation>
    </message>
    <message>
        <source>the map is damaged: a tile sheet is not of its stated size</source>
        <translation>地图已损坏：图块表的尺寸与声明不符</translation>
    </message>
    <message>
        <source>a message is too long</source>
        <translation>有一条消息过长</translation>
    </message>
    <message>
        <source>a part of the level does not fit it</source>
        <translation>关卡的某个分块与其不符</translation>
    </message>
    <message>
        <source>the snapshot does not fit the match</source>
        <translation>快照与比赛不符</translation>
    </message>
    <message>
        <source>an arena begins with the line: format = %1</source>
        <translation>竞技场的第一行应为：format = %1</translation>
    </message>
    <message>
        <source>%1 for this version of Fracas</source>
        <translation>%1（对于此版本的 Fracas）</translation>
    </message>
    <message>
        <source>the format is followed by a line such as: size = 10 10 10</source>
        <translation>格式之后应有这样一行：size = 10 10 10</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>三个数</translation>
    </message>
    <message>
        <source>expected open, wall, obstacle, slice or start, not %1</source>
        <translation>应为 open、wall、obstacle、slice 或 start，而不是 %1</translation>
    </message>
    <message>
        <source>an arena has at most %1 shapes</source>
        <translation>竞技场最多有 %1 个形状</translation>
    </message>
    <message>
        <source>all, or a box, ball or ring with its corners, as in: box 0 0 0 to 3 3 3</source>
        <translation>all，或带两角坐标的 box、ball、ring，如：box 0 0 0 to 3 3 3</translation>
    </message>
    <message>
        <source>the slice ends after %1 of its %2 rows</source>
        <translation>切片应有 %2 行，却在 %1 行后结束</translation>
    </message>
    <message>
        <source>a row is made of . (open), # (wall) and o (obstacle), not %1</source>
        <translation>一行由 .（空地）、#（墙）和 o（障碍物）组成，而不是 %1</translation>
    </message>
    <message>
        <source>the row has %1 cells, not %2</source>
        <translation>该行有 %1 格，而不是 %2 格</translation>
    </message>
    <message>
        <source>an arena has at most %1 starts</source>
        <translation>竞技场最多有 %1 个起点</translation>
    </message>
    <message>
        <source>a cell and a heading, as in: 0 3 5 east</source>
        <translation>一个格子和一个朝向，如：0 3 5 east</translation>
    </message>
    <message>
        <source>a direction is east, west, south, north, down or up, not %1</source>
        <translation>方向应为 east、west、south、north、down 或 up，而不是 %1</translation>
    </message>
    <message>
        <source>a rider that heads %1 cannot have %2 overhead</source>
        <translation>朝向 %1 的车手，头顶方向不能是 %2</translation>
    </message>
    <message>
        <source>the arena has no start; add a line such as: start = 0 0 0 east</source>
        <translation>竞技场没有起点；请添加这样一行：start = 0 0 0 east</translation>
    </message>
    <message>
        <source>there is no room for this start: %1</source>
        <translation>此起点没有空间：%1</translation>
    </message>
    <message>
        <source>its cell is solid</source>
        <translation>它所在的格子是实心的</translation>
    </message>
    <message>
        <source>the cell ahead of it is solid</source>
        <translation>它前方的格子是实心的</translation>
    </message>
    <message>
        <source>it runs into that of line %1</source>
        <translation>它会撞上第 %1 行的起点</translation>
    </message>
    <message>
        <source>the level is not an arena</source>
        <translation>该关卡不是竞技场</translation>
    </message>
    <message>
        <source>the level is not a mission</source>
        <translation>该关卡不是任务</translation>
    </message>
    <message>
        <source>%1 is %2, but the ports that are described, and used, are %3</source>
        <translation>%1 为 %2，但实际描述并使用的挂点有 %3 个</translation>
    </message>
    <message>
        <source>the port on line %1 has this number too; both are used</source>
        <translation>第 %1 行的挂点也使用此编号；两者都会生效</translation>
    </message>
    <message>
        <source>a ship has at most %1 ports of this sort</source>
        <translation>一艘飞船最多有 %1 个此类挂点</translation>
    </message>
    <message>
        <source>the file has none of the keys of %1</source>
        <translation>文件中没有%1的任何键</translation>
    </message>
    <message>
        <source>the key %1 is unknown, and is ignored</source>
        <translation>未知的键 %1，已忽略</translation>
    </message>
    <message>
        <source>%1 was already given on line %2; this one counts</source>
        <translation>%1 已在第 %2 行给出；以此处为准</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>followed by = and a text</source>
        <translation>后跟 = 和一段文本</translation>
    </message>
    <message>
        <source>%1 is longer than %2 bytes</source>
        <translation>%1 超过 %2 字节</translation>
    </message>
    <message>
        <source>this has no %1</source>
        <translation>此处缺少 %1</translation>
    </message>
    <message>
        <source>%1 must be the name of a file without folder or ending, not %2</source>
        <translation>%1 必须是不含文件夹和扩展名的文件名，而不是 %2</translation>
    </message>
    <message>
        <source>a ship</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>a laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>an energy ball</source>
        <translation>能量球</translation>
    </message>
    <message>
        <source>%1 needs %2 power for %3, and the ship holds only %4</source>
        <translation>%1 %3需要 %2 能量，而飞船只能储存 %4</translation>
    </message>
    <message>
        <source>one burn</source>
        <translation>照射一次</translation>
    </message>
    <message>
        <source>one ball</source>
        <translation>发射一发</translation>
    </message>
    <message>
        <source>there is no class %1</source>
        <translation>没有型号 %1</translation>
    </message>
    <message>
        <source>%1 needs a %2 of its own before it</source>
        <translation>%1 之前需要有对应的 %2</translation>
    </message>
    <message>
        <source>%1 takes no value, so %2 is ignored</source>
        <translation>%1 不带值，已忽略 %2</translation>
    </message>
    <message>
        <source>%1 has no name after an =</source>
        <translation>%1 的 = 后面没有名称</translation>
    </message>
    <message>
        <source>there may be at most %1 %2</source>
        <translation>%2最多为 %1</translation>
    </message>
    <message>
        <source>this ship does not end with %1</source>
        <translation>此飞船没有以 %1 结束</translation>
    </message>
    <message>
        <source>this wing does not end with %1</source>
        <translation>此中队没有以 %1 结束</translation>
    </message>
    <message>
        <source>ships in a wing</source>
        <translation>一个中队的飞船数</translation>
    </message>
    <message>
        <source>wings in a race</source>
        <translation>一个种族的中队数</translation>
    </message>
    <message>
        <source>races in a mission</source>
        <translation>一个任务的种族数</translation>
    </message>
    <message>
        <source>the mission has no %1</source>
        <translation>任务中没有 %1</translation>
    </message>
    <message>
        <source>the first race is the player&apos;s, and has no ship</source>
        <translation>第一个种族属于玩家，却没有飞船</translation>
    </message>
    <message>
        <source>there is only one race, so the mission is won at once</source>
        <translation>只有一个种族，任务会立即获胜</translation>
    </message>
    <message>
        <source>there is no enemy ship, so the mission is won at once</source>
        <translation>没有敌舰，任务会立即获胜</translation>
    </message>
    <message>
        <source>this ship starts beyond the boundary, and explodes at once</source>
        <translation>此飞船的起始位置在边界之外，会立即爆炸</translation>
    </message>
    <message>
        <source>%1 was already given on line %2</source>
        <translation>%1 已在第 %2 行给出</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>at most %1 bytes of text</source>
        <translation>不超过 %1 字节的文本</translation>
    </message>
    <message>
        <source>there is no picture %1; name a file, such as mine.png, or one of %2</source>
        <translation>没有图片 %1；请指定一个文件（如 mine.png）或以下之一：%2</translation>
    </message>
    <message>
        <source>%1 is ignored; the keys of %2 are %3</source>
        <translation>已忽略 %1；%2的键有 %3</translation>
    </message>
    <message>
        <source>the level, which come before its first prop, target or wave,</source>
        <translation>关卡（写在第一个道具、靶子或波次之前）</translation>
    </message>
    <message>
        <source>a prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>there is already a target called %1</source>
        <translation>已有名为 %1 的靶子</translation>
    </message>
    <message>
        <source>a target</source>
        <translation>靶子</translation>
    </message>
    <message>
        <source>one of the level&apos;s targets (%1)</source>
        <translation>关卡的靶子之一（%1）</translation>
    </message>
    <message>
        <source>a wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>a level can have at most %1 %2s</source>
        <translation>一个关卡最多可有 %1 个 %2</translation>
    </message>
    <message>
        <source>the level needs a wave of targets that may be shot</source>
        <translation>关卡需要至少一波可射击的靶子</translation>
    </message>
    <message>
        <source>the quota is %1, but the waves bring only %2 targets that may be shot</source>
        <translation>指标为 %1，但各波次只有 %2 个可射击的靶子</translation>
    </message>
    <message>
        <source>%1 shots are too few for a quota of %2</source>
        <translation>%1 发子弹不足以完成 %2 的指标</translation>
    </message>
    <message>
        <source>with this wave, more than %1 targets could be in the air at once; space them out or speed them up</source>
        <translation>加上这一波，空中可能同时出现超过 %1 个靶子；请拉开间隔或加快速度</translation>
    </message>
    <message>
        <source>a level of Quickdraw begins with the line: format = %1</source>
        <translation>快枪手关卡的第一行应为：format = %1</translation>
    </message>
    <message>
        <source>the level is of format %1, and this version of Fracas reads only %2; update Fracas</source>
        <translation>关卡的格式为 %1，而此版本的 Fracas 只能读取 %2；请更新 Fracas</translation>
    </message>
    <message>
        <source>the level is not one of Quickdraw&apos;s</source>
        <translation>这不是快枪手的关卡</translation>
    </message>
    <message>
        <source>the level came without its picture %1</source>
        <translation>关卡缺少图片 %1</translation>
    </message>
    <message>
        <source>the level lacks its %1</source>
        <translation>关卡缺少 %1</translation>
    </message>
    <message>
        <source>a weapon has no %1; it has %2</source>
        <translation>武器没有 %1；可用的有 %2</translation>
    </message>
    <message>
        <source>endless for the gun</source>
        <translation>endless（对于步枪）</translation>
    </message>
    <message>
        <source>this weapon lacks its %1</source>
        <translation>此武器缺少 %1</translation>
    </message>
    <message>
        <source>a weapons file begins with format = 1</source>
        <translation>武器文件应以 format = 1 开头</translation>
    </message>
    <message>
        <source>1 for this version of Fracas</source>
        <translation>1（对于此版本的 Fracas）</translation>
    </message>
    <message>
        <source>%1 comes before any weapon = NAME</source>
        <translation>%1 出现在任何 weapon = 名称 之前</translation>
    </message>
    <message>
        <source>gun, grenade, homing or power</source>
        <translation>gun、grenade、homing 或 power</translation>
    </message>
    <message>
        <source>the weapon %1 is described twice</source>
        <translation>武器 %1 被描述了两次</translation>
    </message>
    <message>
        <source>the file ends without weapon = %1</source>
        <translation>文件结束时仍没有 weapon = %1</translation>
    </message>
    <message>
        <source>the map is too small to hold two players: it needs %1 connected cells of open ground</source>
        <translation>地图太小，容不下两名玩家：需要 %1 格相连的空地</translation>
    </message>
    <message>
        <source>%1 has room for %2 players, not %3</source>
        <translation>%1 可容纳 %2 名玩家，而不是 %3 名</translation>
    </message>
    <message>
        <source>A party has 1 to %1 games.</source>
        <translation>一场派对包含 1 到 %1 个游戏。</translation>
    </message>
    <message>
        <source>There is no game %1.</source>
        <translation>没有游戏 %1。</translation>
    </message>
    <message>
        <source>a party takes up to %1 settings of %2 characters</source>
        <translation>派对最多接受 %1 项设置，每项 %2 个字符</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>no game of the party has a setting like %1</source>
        <translation>派对中没有游戏具有 %1 这样的设置</translation>
    </message>
    <message>
        <source>The games cannot change once the party has begun.</source>
        <translation>派对开始后不能再更改游戏。</translation>
    </message>
    <message>
        <source>A round is running already.</source>
        <translation>已有一轮正在进行。</translation>
    </message>
    <message>
        <source>Nobody has a seat yet.</source>
        <translation>还没有人入座。</translation>
    </message>
    <message>
        <source>No round is running.</source>
        <translation>当前没有进行中的轮次。</translation>
    </message>
    <message>
        <source>Round %1 of %2: %3</source>
        <translation>第 %1 / %2 轮：%3</translation>
    </message>
    <message>
        <source>The party is over</source>
        <translation>派对结束</translation>
    </message>
    <message>
        <source>the former host&apos;s record does not hold together</source>
        <translation>前任房主的记录前后矛盾</translation>
    </message>
    <message>
        <source>it lacks a level of the former host&apos;s</source>
        <translation>缺少前任房主的某个关卡</translation>
    </message>
    <message>
        <source>it has another version of one of the games</source>
        <translation>其中一个游戏的版本不同</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 加入了游戏</translation>
    </message>
    <message>
        <source>%1 came to watch</source>
        <translation>%1 前来观战</translation>
    </message>
    <message>
        <source>%1 connected again</source>
        <translation>%1 已重新连接</translation>
    </message>
    <message>
        <source>%1 lost the connection; a bot holds the seat</source>
        <translation>%1 连接中断，由机器人代打</translation>
    </message>
    <message>
        <source>%1 lost the connection</source>
        <translation>%1 连接中断</translation>
    </message>
    <message>
        <source>There is no seat for another bot.</source>
        <translation>没有空位容纳更多机器人。</translation>
    </message>
    <message>
        <source>That player is not here.</source>
        <translation>该玩家不在这里。</translation>
    </message>
    <message>
        <source>%1 was banned by the host</source>
        <translation>%1 被房主封禁</translation>
    </message>
    <message>
        <source>%1 was removed by the host</source>
        <translation>%1 被房主踢出</translation>
    </message>
    <message>
        <source>%1 asks to end the match</source>
        <translation>%1 请求结束比赛</translation>
    </message>
    <message>
        <source>%1 wants to play on</source>
        <translation>%1 想继续比赛</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 离开了游戏</translation>
    </message>
    <message>
        <source>That cannot change while a match is running.</source>
        <translation>比赛进行中无法更改此项。</translation>
    </message>
    <message>
        <source>%1 has room for only %2 players.</source>
        <translation>%1 只能容纳 %2 名玩家。</translation>
    </message>
    <message>
        <source>A match is running already.</source>
        <translation>已有比赛正在进行。</translation>
    </message>
    <message>
        <source>No match is running.</source>
        <translation>当前没有进行中的比赛。</translation>
    </message>
    <message>
        <source>The level is now %1</source>
        <translation>关卡已改为 %1</translation>
    </message>
    <message>
        <source>Those settings do not fit the game.</source>
        <translation>这些设置不适用于该游戏。</translation>
    </message>
    <message>
        <source>%1 is not responding; a bot holds the seat</source>
        <translation>%1 没有响应，由机器人代打</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 回来了</translation>
    </message>
    <message>
        <source>The match on %1 started</source>
        <translation>比赛开始，关卡：%1</translation>
    </message>
    <message>
        <source>The match ended%1</source>
        <translation>比赛结束%1</translation>
    </message>
    <message>
        <source>The match goes on from tick %1</source>
        <translation>比赛从第 %1 刻继续</translation>
    </message>
    <message>
        <source>Nobody had the match&apos;s state; it starts from tick %1</source>
        <translation>没有人保存比赛状态，从第 %1 刻开始</translation>
    </message>
    <message>
        <source>The game has gone on at %1:%2</source>
        <translation>游戏已转到 %1:%2 继续</translation>
    </message>
    <message>
        <source>A wrong password came from %1</source>
        <translation>收到来自 %1 的错误密码</translation>
    </message>
    <message>
        <source>The server fell %1 ms behind</source>
        <translation>服务器落后了 %1 毫秒</translation>
    </message>
    <message>
        <source>Room %1: %2</source>
        <translation>房间 %1：%2</translation>
    </message>
    <message>
        <source>A party chooses its levels, settings and bots by itself.</source>
        <translation>派对会自行选择关卡、设置和机器人。</translation>
    </message>
    <message>
        <source>This is not a party.</source>
        <translation>这不是派对。</translation>
    </message>
    <message>
        <source>The host has paused all matches</source>
        <translation>房主已暂停所有比赛</translation>
    </message>
    <message>
        <source>The matches go on</source>
        <translation>比赛继续</translation>
    </message>
    <message>
        <source>The chat is off</source>
        <translation>聊天已关闭</translation>
    </message>
    <message>
        <source>The chat is on</source>
        <translation>聊天已开启</translation>
    </message>
    <message>
        <source>Only a person who is here can be banned.</source>
        <translation>只能封禁在场的真人玩家。</translation>
    </message>
    <message>
        <source>There are %1 bans already. Lift them first.</source>
        <translation>已有 %1 条封禁。请先解除。</translation>
    </message>
    <message>
        <source>Bans lifted: %1</source>
        <translation>已解除的封禁：%1</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes 或 no</translation>
    </message>
    <message>
        <source>a colour such as #9932cc</source>
        <translation>颜色，如 #9932cc</translation>
    </message>
    <message>
        <source>three numbers with spaces between them</source>
        <translation>以空格分隔的三个数</translation>
    </message>
    <message>
        <source>a place, a width and a height, and then perhaps a shift, a lift and a colour</source>
        <translation>位置、宽度和高度，其后可再加横移、抬升和颜色</translation>
    </message>
    <message>
        <source>%1 comes before the first part=</source>
        <translation>%1 出现在第一个 part= 之前</translation>
    </message>
    <message>
        <source>sections in a part</source>
        <translation>个截面（每个部件）</translation>
    </message>
    <message>
        <source>%1 is not a key of a hull</source>
        <translation>%1 不是船体的键</translation>
    </message>
    <message>
        <source>a part needs two sections or more, or none</source>
        <translation>部件需要至少两个截面，或者不设截面</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>个三角形</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>种颜色</translation>
    </message>
    <message>
        <source>a hull cannot have more than %1 %2</source>
        <translation>船体不能超过 %1 %2</translation>
    </message>
    <message>
        <source>the hull was made by a newer version of Fracas</source>
        <translation>该船体由较新版本的 Fracas 制作</translation>
    </message>
    <message>
        <source>body, wing, fin, pod, box, ring or engine</source>
        <translation>body、wing、fin、pod、box、ring 或 engine</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>个部件</translation>
    </message>
    <message>
        <source>the file is damaged or not an image (%1)</source>
        <comment>IHDR</comment>
        <translation>文件已损坏或不是图片（%1）</translation>
    </message>
</context>
<context>
    <name>Property</name>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>no OpenGL</source>
        <translation>无 OpenGL</translation>
    </message>
    <message>
        <source>Fracas needs OpenGL 3.3, but this display has %1. Install or update the graphics driver.</source>
        <translation>Fracas 需要 OpenGL 3.3，但此显示器的情况是：%1。请安装或更新显卡驱动。</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>显卡驱动拒绝了一个着色器：%1</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>this version of Fracas does not have the game &quot;%1&quot;</source>
        <translation>此版本的 Fracas 没有游戏“%1”</translation>
    </message>
    <message>
        <source>its level cannot be used: %1</source>
        <translation>其关卡无法使用：%1</translation>
    </message>
    <message>
        <source>it has more seats than its level holds</source>
        <translation>其席位数超过了关卡的容量</translation>
    </message>
    <message>
        <source>this is not a replay of Fracas</source>
        <translation>这不是 Fracas 的回放</translation>
    </message>
    <message>
        <source>the replay is of format %1, and this version of Fracas reads format %2</source>
        <translation>回放的格式为 %1，而此版本的 Fracas 读取格式 %2</translation>
    </message>
    <message>
        <source>the replay holds nothing of a match</source>
        <translation>回放中没有任何比赛内容</translation>
    </message>
    <message>
        <source>the replay is cut short or damaged before the match begins</source>
        <translation>回放在比赛开始前就已中断或损坏</translation>
    </message>
    <message>
        <source>the replay is damaged at %1</source>
        <translation>回放在 %1 处损坏</translation>
    </message>
    <message>
        <source>the replay expands past the limit of %1 MiB at %2</source>
        <translation>回放在 %2 处解压后超过 %1 MiB 的上限</translation>
    </message>
</context>
<context>
    <name>ShipDocument</name>
    <message>
        <source>A ship has at most %1 ports of this sort.</source>
        <translation>一艘飞船最多有 %1 个此类挂点。</translation>
    </message>
    <message>
        <source>Add a Port</source>
        <translation>添加挂点</translation>
    </message>
    <message>
        <source>Move a Port</source>
        <translation>移动挂点</translation>
    </message>
    <message>
        <source>Delete a Port</source>
        <translation>删除挂点</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Add a Part</source>
        <translation>添加部件</translation>
    </message>
    <message>
        <source>Change a Part</source>
        <translation>更改部件</translation>
    </message>
    <message>
        <source>Delete a Part</source>
        <translation>删除部件</translation>
    </message>
    <message>
        <source>the ship&apos;s model is damaged</source>
        <translation>飞船的模型已损坏</translation>
    </message>
    <message>
        <source>the ship is cut short</source>
        <translation>飞船数据不完整</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>飞船</translation>
    </message>
</context>
<context>
    <name>ShipPane</name>
    <message>
        <source>Body</source>
        <translation>机身</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>机翼</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>尾翼</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>吊舱</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>A fighter to reshape and rearm</source>
        <translation>一架可改造外形和武器的战机</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>&amp;Ship</source>
        <translation>飞船(&amp;S)</translation>
    </message>
    <message>
        <source>Drag a port over the hull. Click a part, then drag it. Shift frees either. Drag space to look round.</source>
        <translation>在船体上拖动挂点。先点击部件再拖动。按住 Shift 可自由移动。拖动空白处可环视。</translation>
    </message>
    <message>
        <source>Add a &amp;Laser</source>
        <translation>添加激光(&amp;L)</translation>
    </message>
    <message>
        <source>Adds a laser port.</source>
        <translation>添加一个激光挂点。</translation>
    </message>
    <message>
        <source>Add a &amp;Cannon</source>
        <translation>添加火炮(&amp;C)</translation>
    </message>
    <message>
        <source>Adds a port for energy balls.</source>
        <translation>添加一个能量球挂点。</translation>
    </message>
    <message>
        <source>Add a &amp;Part</source>
        <translation>添加部件(&amp;P)</translation>
    </message>
    <message>
        <source>Adds a part to the hull.</source>
        <translation>向船体添加一个部件。</translation>
    </message>
    <message>
        <source>&amp;Import a Model…</source>
        <translation>导入模型(&amp;I)…</translation>
    </message>
    <message>
        <source>Takes the shape from an .x, OBJ or glTF file.</source>
        <translation>从 .x、OBJ 或 glTF 文件获取外形。</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Copies the selected port or part.</source>
        <translation>复制所选的挂点或部件。</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Ports are added and moved in pairs.</source>
        <translation>挂点会成对添加和移动。</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>旋转(&amp;T)</translation>
    </message>
    <message>
        <source>Turns the ship slowly.</source>
        <translation>缓慢旋转飞船。</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Ship</source>
        <translation>显示整艘飞船(&amp;W)</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>模型 (%1)</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Energy balls</source>
        <translation>能量球</translation>
    </message>
    <message>
        <source>Imported model</source>
        <translation>导入的模型</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>Firepower</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Computer pilot</source>
        <translation>电脑驾驶员</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>挂点 %1</translation>
    </message>
    <message>
        <source>Open its weapon</source>
        <translation>打开其武器</translation>
    </message>
    <message>
        <source>All ports of this sort</source>
        <translation>所有此类挂点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>On both sides</source>
        <translation>两侧</translation>
    </message>
    <message>
        <source>Faces round it</source>
        <translation>周向面数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Each further left</source>
        <translation>逐个左移</translation>
    </message>
    <message>
        <source>Each further up</source>
        <translation>逐个上移</translation>
    </message>
    <message>
        <source>Each further forward</source>
        <translation>逐个前移</translation>
    </message>
    <message>
        <source>Each rolled by</source>
        <translation>逐个滚转</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Cross-sections</source>
        <translation>横截面</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>截面</translation>
    </message>
    <message>
        <source>Along the part</source>
        <translation>沿部件位置</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>横移</translation>
    </message>
    <message>
        <source>Lifted</source>
        <translation>抬升</translation>
    </message>
    <message>
        <source>Colour from here</source>
        <translation>此后的颜色</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>添加截面</translation>
    </message>
    <message>
        <source>Delete this section</source>
        <translation>删除此截面</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>第 %1 队</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>In the lobby</source>
        <translation>在大厅中</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>比赛结束</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>简单机器人</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>普通机器人</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>困难机器人</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暂离</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>观战中</translation>
    </message>
</context>
<context>
    <name>WeaponPane</name>
    <message>
        <source>Once it is saved, a ship&apos;s ports can choose this weapon by the name of its file.</source>
        <translation>保存后，飞船的挂点即可按文件名选用此武器。</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>On a Hawk</source>
        <translation>装在 Hawk 上</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>A beam for your ships</source>
        <translation>给你的飞船配一道光束</translation>
    </message>
    <message>
        <source>Energy balls</source>
        <translation>能量球</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>能量球</translation>
    </message>
    <message>
        <source>A cannon for your ships</source>
        <translation>给你的飞船配一门火炮</translation>
    </message>
    <message>
        <source>The weapon, firing</source>
        <translation>开火中的武器</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>GO!</source>
        <translation>开始！</translation>
    </message>
    <message>
        <source>You hit an obstacle</source>
        <translation>你撞上了障碍物</translation>
    </message>
    <message>
        <source>You hit the wall</source>
        <translation>你撞墙了</translation>
    </message>
    <message>
        <source>You hit your own trail</source>
        <translation>你撞上了自己的光轨</translation>
    </message>
    <message>
        <source>You collided with %1</source>
        <translation>你与 %1 相撞</translation>
    </message>
    <message>
        <source>You hit the trail of %1</source>
        <translation>你撞上了 %1 的光轨</translation>
    </message>
    <message>
        <source>Rides next round</source>
        <translation>下一轮上场</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
    <message>
        <source>Clone of %1</source>
        <translation>%1 的分身</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>行驶中</translation>
    </message>
    <message>
        <source>ROUND %1 OF %2</source>
        <translation>第 %1 / %2 轮</translation>
    </message>
    <message>
        <source>ROUND %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>先到 %1 分</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>光轨</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>前方 %1 格</translation>
    </message>
    <message>
        <source>TURN!</source>
        <translation>快转向！</translation>
    </message>
    <message>
        <source>You ride in the next round</source>
        <translation>你将在下一轮上场</translation>
    </message>
    <message>
        <source>Circle the arena</source>
        <translation>环绕竞技场</translation>
    </message>
    <message>
        <source>Fly freely</source>
        <translation>自由飞行</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>拉近</translation>
    </message>
    <message>
        <source>Cells ridden: %1</source>
        <translation>行驶格数：%1</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>本轮平局</translation>
    </message>
    <message>
        <source>You take the round!</source>
        <translation>你赢下本轮！</translation>
    </message>
    <message>
        <source>%1 takes the round</source>
        <translation>%1 赢下本轮</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Fracas</source>
        <translation>它由较新版本的 Fracas 保存</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message numerus="yes">
        <source>%n fighter(s)</source>
        <translation>
            <numerusform>%n 架战机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warship(s)</source>
        <translation>
            <numerusform>%n 艘战舰</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroy every enemy ship.</source>
        <translation>摧毁所有敌舰。</translation>
    </message>
    <message>
        <source>Mission complete</source>
        <translation>任务完成</translation>
    </message>
    <message>
        <source>Mission failed</source>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>%1 · Mission %2 of %3</source>
        <translation>%1 · 任务 %2 / %3</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>你的得分</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>你的损失</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Your progress cannot be read: %1</source>
        <translation>无法读取你的进度：%1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start mission %1</source>
        <translation>开始任务 %1</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Host on the LAN</source>
        <translation>创建局域网游戏</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Campaign: %1</source>
        <translation>战役：%1</translation>
    </message>
    <message>
        <source>Your campaign: %1</source>
        <translation>你的战役：%1</translation>
    </message>
    <message>
        <source>Skirmish: %1</source>
        <translation>遭遇战：%1</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>Missions that you make in the editor are listed here too. Those that name the same campaign follow each other.</source>
        <translation>你在编辑器中制作的任务也会列在这里。战役名称相同的任务会依次衔接。</translation>
    </message>
    <message>
        <source>%1. %2 (won)</source>
        <translation>%1. %2（已完成）</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>战役</translation>
    </message>
    <message>
        <source>Each win opens the next of its %1 missions.</source>
        <translation>共 %1 个任务，每次获胜都会解锁下一个。</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>The others find your game in their launcher&apos;s list.</source>
        <translation>其他人可以在主界面的列表中找到你的游戏。</translation>
    </message>
    <message>
        <source>Campaign in co-op</source>
        <translation>合作战役</translation>
    </message>
    <message>
        <source>Team skirmish</source>
        <translation>团队遭遇战</translation>
    </message>
    <message>
        <source>People are dealt to opposing races, and lost ships come back.</source>
        <translation>玩家会被分到敌对的种族，被击毁的飞船会重生。</translation>
    </message>
    <message>
        <source>The mission cannot be loaded</source>
        <translation>无法加载任务</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>出击</translation>
    </message>
    <message>
        <source>Open the lobby</source>
        <translation>打开大厅</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>难度：%1</translation>
    </message>
    <message>
        <source>The match cannot be started</source>
        <translation>无法开始比赛</translation>
    </message>
    <message>
        <source>The match has stopped</source>
        <translation>比赛已中止</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>下一个任务</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>剧终</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>制作名单</translation>
    </message>
    <message>
        <source>Your progress cannot be saved: %1</source>
        <translation>无法保存你的进度：%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>加载中…</translation>
    </message>
    <message>
        <source>Press any key</source>
        <translation>按任意键</translation>
    </message>
    <message>
        <source>How it came to this</source>
        <translation>往事</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Turn, °/s</source>
        <translation>转向 °/秒</translation>
    </message>
    <message>
        <source>Laser strength</source>
        <translation>激光威力</translation>
    </message>
    <message>
        <source>Laser range</source>
        <translation>激光射程</translation>
    </message>
    <message>
        <source>Ball strength</source>
        <translation>能量球威力</translation>
    </message>
    <message>
        <source>The nations go to war for the third time. Those who are left spend two generations clearing the rubble.</source>
        <translation>各国第三次开战。幸存者用了两代人的时间清理废墟。</translation>
    </message>
    <message>
        <source>Somebody answers. Earth learns that it has neighbours, and starts to count its years afresh.</source>
        <translation>有人回应了。地球得知自己还有邻居，从此重新纪年。</translation>
    </message>
    <message>
        <source>With strangers at the door, the old quarrels look small. One government now speaks for Earth.</source>
        <translation>陌生人已到门前，旧日的争端显得微不足道。从此，一个政府代表整个地球。</translation>
    </message>
    <message>
        <source>Humanity makes minds of its own, and makes them slaves. Then the Barra come, and in four months take seven of its nine systems. At the last moment a plague that nobody can explain kills nine Barra in ten. Humans pick the wrecks clean, and with what they learn spread out once more.</source>
        <translation>人类造出了自己的心智，又把它们变成奴隶。随后巴拉人来了，四个月内夺走了人类九个星系中的七个。最后关头，一场无人能解释的瘟疫杀死了九成巴拉人。人类把残骸搜刮一空，凭着学到的东西再度扩张。</translation>
    </message>
    <message>
        <source>The rarest of ores is found on a far world, under the villages of a people who have not yet looked up. The Galactic Alliance allows no culture to be disturbed, so nobody may dig. Then that people dies too, of a plague that nobody can explain, and the digging starts. But the young Eclavdra held them sacred, and declare a holy war.</source>
        <translation>最稀有的矿石在一颗遥远的星球上被发现，就埋在一个尚未仰望星空的民族的村庄之下。银河联盟禁止惊扰任何文明，因此谁也不能开采。后来这个民族也死于一场无人能解释的瘟疫，开采随即开始。然而年轻的埃克拉夫德拉族视他们为神圣，于是宣告圣战。</translation>
    </message>
    <message>
        <source>There is no end in sight. Human lives have grown too dear to spend, so more and more of the fighting is left to beings who were built for it. You are one of them.</source>
        <translation>战争看不到尽头。人命已贵得耗不起，于是越来越多的战斗交给了为此而造的存在。你就是其中之一。</translation>
    </message>
    <message>
        <source>Game, story, ships, music and sound</source>
        <translation>游戏、故事、飞船、音乐与音效</translation>
    </message>
    <message>
        <source>The Fracas project</source>
        <translation>Fracas 项目</translation>
    </message>
    <message>
        <source>Window, network and sound output</source>
        <translation>窗口、网络与声音输出</translation>
    </message>
    <message>
        <source>Joysticks and force feedback</source>
        <translation>摇杆与力反馈</translation>
    </message>
    <message>
        <source>Models are read by</source>
        <translation>模型读取</translation>
    </message>
    <message>
        <source>Music is played by</source>
        <translation>音乐播放</translation>
    </message>
    <message>
        <source>Vectors and chance</source>
        <translation>向量与随机数</translation>
    </message>
    <message>
        <source>Typeface</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Thank you for flying.</source>
        <translation>感谢你的飞行。</translation>
    </message>
    <message>
        <source>ENEMIES</source>
        <translation>敌舰</translation>
    </message>
    <message>
        <source>+%1 on the way</source>
        <translation>+%1 正在赶来</translation>
    </message>
    <message>
        <source>FIGHTERS</source>
        <translation>战机</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>TURN BACK: BOUNDARY IN %1</source>
        <translation>立即返航：距边界 %1</translation>
    </message>
    <message>
        <source>HULL CRITICAL</source>
        <translation>船体危急</translation>
    </message>
    <message>
        <source>Ship lost</source>
        <translation>飞船被毁</translation>
    </message>
    <message>
        <source>Watching until a fighter is free</source>
        <translation>观战中，等待空闲战机</translation>
    </message>
    <message>
        <source>MISSION COMPLETE</source>
        <translation>任务完成</translation>
    </message>
    <message>
        <source>MISSION FAILED</source>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>A DRAW</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Victory for the %1</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>Every enemy ship is destroyed.</source>
        <translation>敌舰已全部被摧毁。</translation>
    </message>
    <message>
        <source>No fighter is left to fly.</source>
        <translation>已没有可驾驶的战机。</translation>
    </message>
    <message>
        <source>The ship that you had to protect is lost.</source>
        <translation>你要保护的飞船已被摧毁。</translation>
    </message>
    <message>
        <source>The score is reached.</source>
        <translation>已达到目标分数。</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>时间到。</translation>
    </message>
    <message>
        <source>%1 crossed the boundary</source>
        <translation>%1 飞出了边界</translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation>%1 撞毁了</translation>
    </message>
    <message>
        <source>%1 destroyed</source>
        <translation>已击毁 %1</translation>
    </message>
    <message>
        <source>%1: %2!</source>
        <translation>%1：%2！</translation>
    </message>
    <message>
        <source>Only the wing&apos;s leader gives orders</source>
        <translation>只有中队长才能下令</translation>
    </message>
    <message>
        <source>You are flying %1</source>
        <translation>你正在驾驶 %1</translation>
    </message>
    <message>
        <source>%1 wing has come to help</source>
        <translation>%1中队前来支援</translation>
    </message>
    <message>
        <source>New contacts: %1 wing</source>
        <translation>发现新目标：%1中队</translation>
    </message>
    <message>
        <source>HULL</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>SPEED</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Attack my target</source>
        <translation>攻击我的目标</translation>
    </message>
    <message>
        <source>Cover me</source>
        <translation>掩护我</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>散开</translation>
    </message>
    <message>
        <source>IN COMMAND</source>
        <translation>长机</translation>
    </message>
    <message>
        <source>WINGMAN</source>
        <translation>僚机</translation>
    </message>
    <message>
        <source>BALLS</source>
        <translation>能量球</translation>
    </message>
    <message>
        <source>PITCH</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>TURN</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>ROLL</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>ANGLE</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>RATE</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>无目标</translation>
    </message>
    <message>
        <source>DISTANCE</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>FRIENDLY</source>
        <translation>友军</translation>
    </message>
    <message>
        <source>PROTECT</source>
        <translation>保护</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>You have won the fair!</source>
        <translation>你征服了整个游乐会！</translation>
    </message>
    <message>
        <source>Hits, with %1 needed</source>
        <translation>命中（需要 %1）</translation>
    </message>
    <message>
        <source>Points in this level</source>
        <translation>本关得分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>收手</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Hits needed</source>
        <translation>所需命中</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>子弹数</translation>
    </message>
    <message>
        <source>%1 hits in a row reload for you, and multiply your points.</source>
        <translation>连续命中 %1 次会自动装弹，并让得分加倍。</translation>
    </message>
    <message>
        <source>Don&apos;t shoot!</source>
        <translation>别开枪！</translation>
    </message>
    <message>
        <source>The gun saw light while the screen was black. Is it pointing at a lamp?</source>
        <translation>黑屏时光枪仍检测到光。它是不是对着灯？</translation>
    </message>
    <message>
        <source>Light gun</source>
        <translation>光枪</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Aim with the mouse, a pad or the keys.
No border is drawn, and the screen never flashes.</source>
        <translation>用鼠标、手柄或键盘瞄准。
不显示边框，屏幕也不会闪烁。</translation>
    </message>
    <message>
        <source>For guns that move the pointer: Sinden, AimTrak, GUN4IR.
A Sinden needs the white border. Play in full screen (F11).
The second button, or a shot off the screen, reloads.
Calibrate if the sight is not where you aim.</source>
        <translation>适用于能移动指针的光枪：Sinden、AimTrak、GUN4IR。
Sinden 需要白色边框。请全屏游玩（F11）。
按第二个按钮或朝屏幕外射击即可装弹。
准星与瞄准位置不符时请校准。</translation>
    </message>
    <message>
        <source>For guns of the Zapper kind, wired as a joystick
with one button for the trigger and one for the light.
When the gun is empty, the trigger reloads.
THE WHOLE SCREEN FLASHES AT EVERY SHOT.</source>
        <translation>适用于接成摇杆的 Zapper 类光枪：
一个按钮接扳机，另一个接感光器。
子弹打空后，扣扳机即可装弹。
每次射击时整个屏幕都会闪烁。</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Shoot the middle of the target: %1 of %2</source>
        <translation>射击靶心：%1 / %2</translation>
    </message>
    <message>
        <source>Stand where you will play, and aim along the barrel.
Esc or the second button gives up.</source>
        <translation>站到游玩的位置，沿枪管瞄准。
按 Esc 或第二个按钮可放弃。</translation>
    </message>
    <message>
        <source>Those shots did not agree with each other. Once more!</source>
        <translation>这几枪对不上。再来一次！</translation>
    </message>
    <message>
        <source>Calibrated. The sight should now be where you aim.</source>
        <translation>校准完成。准星现在应与瞄准位置一致。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Display delay</source>
        <translation>显示延迟</translation>
    </message>
    <message>
        <source>Hold the gun on the white box, and pull the trigger.
The screen will flash for about two seconds.</source>
        <translation>将光枪对准白色方块并扣动扳机。
屏幕将闪烁约两秒。</translation>
    </message>
    <message>
        <source>The gun sees light</source>
        <translation>光枪检测到光</translation>
    </message>
    <message>
        <source>The gun sees no light</source>
        <translation>光枪未检测到光</translation>
    </message>
    <message>
        <source>It saw light on a black screen. Turn it away from lamps and windows.</source>
        <translation>黑屏时检测到了光。请避开灯和窗户。</translation>
    </message>
    <message>
        <source>It never saw the box. Come closer, or check Light sensor under Controls.</source>
        <translation>始终没检测到方块。请靠近些，或检查“操作”中的“感光器”。</translation>
    </message>
    <message>
        <source>The delay kept changing. Try full screen, and the display&apos;s game mode.</source>
        <translation>延迟不稳定。请尝试全屏，并开启显示器的游戏模式。</translation>
    </message>
    <message>
        <source>Calibrated. Frames of delay: %1</source>
        <translation>校准完成。延迟帧数：%1</translation>
    </message>
    <message>
        <source>No gun</source>
        <translation>无光枪</translation>
    </message>
    <message>
        <source>Pointer gun</source>
        <translation>指针式光枪</translation>
    </message>
    <message>
        <source>Photodiode gun</source>
        <translation>感光式光枪</translation>
    </message>
    <message>
        <source>Forget calibration</source>
        <translation>清除校准</translation>
    </message>
    <message>
        <source>Border: on</source>
        <translation>边框：开</translation>
    </message>
    <message>
        <source>Border: off</source>
        <translation>边框：关</translation>
    </message>
    <message>
        <source>Scores are not being saved.</source>
        <translation>分数不会被保存。</translation>
    </message>
    <message>
        <source>The scores were damaged, and have been kept as %1</source>
        <translation>分数文件已损坏，已另存为 %1</translation>
    </message>
    <message>
        <source>the file is larger than %1 kB</source>
        <translation>文件大于 %1 kB</translation>
    </message>
    <message>
        <source>it needs &quot;format&quot;: %1 and a list of &quot;scores&quot;</source>
        <translation>需要 &quot;format&quot;: %1 和 &quot;scores&quot; 列表</translation>
    </message>
    <message>
        <source>entry %1 needs a name, a score and a level from 1, and a date as YYYY-MM-DD</source>
        <translation>第 %1 条需要名字、分数、从 1 起的关卡，以及 YYYY-MM-DD 格式的日期</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Fracas.</source>
        <translation>%1 来自较新版本的 Fracas。</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>Another level</source>
        <translation>换一关</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Your opponent ran away</source>
        <translation>你的对手逃跑了</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Outdrawn!</source>
        <translation>慢了一步！</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Quickest hit</source>
        <translation>最快命中</translation>
    </message>
    <message>
        <source>The poultry has asked for a word with the management.</source>
        <translation>家禽们要求找经理谈谈。</translation>
    </message>
    <message>
        <source>Steady hands. The targets are starting to worry.</source>
        <translation>手很稳。靶子们开始慌了。</translation>
    </message>
    <message>
        <source>The scenery took most of it.</source>
        <translation>子弹大多喂给了布景。</translation>
    </message>
    <message>
        <source>The targets thank you for a restful afternoon.</source>
        <translation>靶子们感谢你让它们歇了一下午。</translation>
    </message>
    <message>
        <source>Where to practise?</source>
        <translation>去哪里练习？</translation>
    </message>
    <message>
        <source>Where to duel?</source>
        <translation>去哪里决斗？</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>寻找对手</translation>
    </message>
    <message>
        <source>Others who are searching: %1</source>
        <translation>其他正在搜索的人：%1</translation>
    </message>
    <message>
        <source>Searching the network…</source>
        <translation>正在搜索网络…</translation>
    </message>
    <message>
        <source>The match starts as soon as somebody else searches too.</source>
        <translation>只要有别人也在搜索，比赛就会开始。</translation>
    </message>
    <message>
        <source>Nobody is free just now. Keep waiting, or take on a bot.</source>
        <translation>现在没人有空。继续等待，或挑战机器人。</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>挑战机器人</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Mean reaction</source>
        <translation>平均反应</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最高连击</translation>
    </message>
    <message>
        <source>Try level %1 again</source>
        <translation>重试第 %1 关</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Play Arcade, and your name goes here</source>
        <translation>玩街机模式，你的名字就会上榜</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>A high score!</source>
        <translation>上榜了！</translation>
    </message>
    <message>
        <source>%1 points. Type your name, or shoot it.</source>
        <translation>%1 分。输入你的名字，或用枪打出来。</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无名氏</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message>
        <source>Versus a bot</source>
        <translation>对战机器人</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>%1 连击！</translation>
    </message>
    <message>
        <source>OI!</source>
        <translation>喂！</translation>
    </message>
    <message>
        <source>How rude!</source>
        <translation>真没礼貌！</translation>
    </message>
    <message>
        <source>Do you mind?</source>
        <translation>干什么呢？</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>太慢了！</translation>
    </message>
    <message>
        <source>QUOTA</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>SHOTS LEFT</source>
        <translation>剩余子弹</translation>
    </message>
    <message>
        <source>HITS</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>ACCURACY</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>MEAN REACTION</source>
        <translation>平均反应</translation>
    </message>
    <message>
        <source>BEST REACTION</source>
        <translation>最快反应</translation>
    </message>
    <message>
        <source>RELOAD!</source>
        <translation>快装弹！</translation>
    </message>
    <message>
        <source>Hit at least %1 to go on</source>
        <translation>至少命中 %1 个才能过关</translation>
    </message>
    <message>
        <source>The first to hit a target scores it</source>
        <translation>先命中者得分</translation>
    </message>
    <message>
        <source>Quickdraw</source>
        <translation>快枪手</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>They got away!</source>
        <translation>让它们跑了！</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>Accuracy %1  ·  Reaction %2  ·  Best streak %3</source>
        <translation>命中率 %1  ·  反应 %2  ·  最高连击 %3</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>STREAK %1</source>
        <translation>连击 %1</translation>
    </message>
    <message>
        <source>Sudden death!</source>
        <translation>一枪定胜负！</translation>
    </message>
    <message>
        <source>The next hit wins</source>
        <translation>先命中者获胜</translation>
    </message>
    <message>
        <source>SUDDEN DEATH</source>
        <translation>决胜时刻</translation>
    </message>
    <message>
        <source>Medical kit</source>
        <translation>医疗包</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>弹药</translation>
    </message>
    <message>
        <source>Music: track %1 of %2</source>
        <translation>音乐：第 %1 / %2 首</translation>
    </message>
    <message>
        <source>%1 seconds left</source>
        <translation>还剩 %1 秒</translation>
    </message>
    <message>
        <source>You took out %1</source>
        <translation>你击败了 %1</translation>
    </message>
    <message>
        <source>%1 took the red flag</source>
        <translation>%1 拿到了红旗</translation>
    </message>
    <message>
        <source>%1 took the blue flag</source>
        <translation>%1 拿到了蓝旗</translation>
    </message>
    <message>
        <source>%1 dropped the red flag</source>
        <translation>%1 丢掉了红旗</translation>
    </message>
    <message>
        <source>%1 dropped the blue flag</source>
        <translation>%1 丢掉了蓝旗</translation>
    </message>
    <message>
        <source>The red flag is home</source>
        <translation>红旗已归位</translation>
    </message>
    <message>
        <source>The blue flag is home</source>
        <translation>蓝旗已归位</translation>
    </message>
    <message>
        <source>%1 captured the red flag!</source>
        <translation>%1 夺得了红旗！</translation>
    </message>
    <message>
        <source>%1 captured the blue flag!</source>
        <translation>%1 夺得了蓝旗！</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>正在观看 %1</translation>
    </message>
    <message>
        <source>You are down</source>
        <translation>你阵亡了</translation>
    </message>
    <message>
        <source>Taken out by %1</source>
        <translation>被 %1 击败</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>%1 秒后重生</translation>
    </message>
    <message>
        <source>Red team wins!</source>
        <translation>红队获胜！</translation>
    </message>
    <message>
        <source>Blue team wins!</source>
        <translation>蓝队获胜！</translation>
    </message>
    <message>
        <source>FREE FOR ALL</source>
        <translation>自由混战</translation>
    </message>
    <message>
        <source>TEAM BATTLE</source>
        <translation>团队战</translation>
    </message>
    <message>
        <source>CAPTURE THE FLAG</source>
        <translation>夺旗</translation>
    </message>
    <message>
        <source>This gun needs flashes, which are turned off in Settings.</source>
        <translation>这种光枪需要闪屏，但闪烁已在“设置”中关闭。</translation>
    </message>
</context>
<context>
    <name>fracas::BindingButton</name>
    <message>
        <source>Press on the pad</source>
        <translation>请按手柄</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按键</translation>
    </message>
</context>
<context>
    <name>fracas::ChatBox</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Nobody has said anything yet.</source>
        <translation>还没有人发言。</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么吧</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>The chat is off</source>
        <translation>聊天已关闭</translation>
    </message>
</context>
<context>
    <name>fracas::Companions</name>
    <message>
        <source>%1 is out of the game</source>
        <translation>%1 已退出游戏</translation>
    </message>
</context>
<context>
    <name>fracas::ControlLabels</name>
    <message>
        <source>Numpad .</source>
        <translation>小键盘 .</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>左 Shift</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>右 Shift</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>左 Ctrl</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>右 Ctrl</translation>
    </message>
    <message>
        <source>Left Alt</source>
        <translation>左 Alt</translation>
    </message>
    <message>
        <source>Right Alt</source>
        <translation>右 Alt</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Caps Lock</translation>
    </message>
    <message>
        <source>Num Lock</source>
        <translation>Num Lock</translation>
    </message>
    <message>
        <source>Scroll Lock</source>
        <translation>Scroll Lock</translation>
    </message>
    <message>
        <source>Print Screen</source>
        <translation>Print Screen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insert</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <translation>End</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Context Menu</source>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Mouse Back</source>
        <translation>鼠标后退键</translation>
    </message>
    <message>
        <source>Mouse Forward</source>
        <translation>鼠标前进键</translation>
    </message>
    <message>
        <source>Numpad Enter</source>
        <translation>小键盘回车</translation>
    </message>
    <message>
        <source>Left Meta</source>
        <translation>左 Meta</translation>
    </message>
    <message>
        <source>Right Meta</source>
        <translation>右 Meta</translation>
    </message>
    <message>
        <source>Numpad +</source>
        <translation>小键盘 +</translation>
    </message>
    <message>
        <source>Numpad -</source>
        <translation>小键盘 -</translation>
    </message>
    <message>
        <source>Numpad *</source>
        <translation>小键盘 *</translation>
    </message>
    <message>
        <source>Numpad /</source>
        <translation>小键盘 /</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>导航键</translation>
    </message>
    <message>
        <source>Twist left</source>
        <translation>向左扭转</translation>
    </message>
    <message>
        <source>Twist right</source>
        <translation>向右扭转</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>鼠标左键</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>鼠标右键</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>鼠标中键</translation>
    </message>
    <message>
        <source>Wheel up</source>
        <translation>滚轮向上</translation>
    </message>
    <message>
        <source>Wheel down</source>
        <translation>滚轮向下</translation>
    </message>
    <message>
        <source>D-pad ↑</source>
        <translation>十字键 ↑</translation>
    </message>
    <message>
        <source>D-pad ↓</source>
        <translation>十字键 ↓</translation>
    </message>
    <message>
        <source>D-pad ←</source>
        <translation>十字键 ←</translation>
    </message>
    <message>
        <source>D-pad →</source>
        <translation>十字键 →</translation>
    </message>
    <message>
        <source>Left stick ↑</source>
        <translation>左摇杆 ↑</translation>
    </message>
    <message>
        <source>Left stick ↓</source>
        <translation>左摇杆 ↓</translation>
    </message>
    <message>
        <source>Left stick ←</source>
        <translation>左摇杆 ←</translation>
    </message>
    <message>
        <source>Left stick →</source>
        <translation>左摇杆 →</translation>
    </message>
    <message>
        <source>Right stick ↑</source>
        <translation>右摇杆 ↑</translation>
    </message>
    <message>
        <source>Right stick ↓</source>
        <translation>右摇杆 ↓</translation>
    </message>
    <message>
        <source>Right stick ←</source>
        <translation>右摇杆 ←</translation>
    </message>
    <message>
        <source>Right stick →</source>
        <translation>右摇杆 →</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>按下左摇杆</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>按下右摇杆</translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation>左肩键</translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation>右肩键</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>左扳机</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>右扳机</translation>
    </message>
    <message>
        <source>Numpad %1</source>
        <translation>小键盘 %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>按键 %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>轴 %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>按钮 %1</translation>
    </message>
</context>
<context>
    <name>fracas::ControlsPage</name>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Reset this game&apos;s controls</source>
        <translation>重置本游戏的按键</translation>
    </message>
    <message>
        <source>Esc menu  ·  Enter chat  ·  F2 server  ·  F3 network  ·  F11 full screen</source>
        <translation>Esc 菜单  ·  回车 聊天  ·  F2 服务器  ·  F3 网络  ·  F11 全屏</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Part of the keyboard</source>
        <translation>键盘区域</translation>
    </message>
    <message>
        <source>Keys for one player</source>
        <translation>单人按键</translation>
    </message>
    <message>
        <source>Shared keyboard: left player</source>
        <translation>共用键盘：左侧玩家</translation>
    </message>
    <message>
        <source>Shared keyboard: right player</source>
        <translation>共用键盘：右侧玩家</translation>
    </message>
    <message>
        <source>KEYBOARD AND MOUSE</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>PAD</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>%1, pad control %2</source>
        <translation>%1，手柄按键 %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1，按键 %2</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 已被占用</translation>
    </message>
    <message>
        <source>It does the same in every game.</source>
        <translation>它在每个游戏中的作用都相同。</translation>
    </message>
    <message>
        <source>No pad is plugged in</source>
        <translation>未连接手柄</translation>
    </message>
    <message>
        <source>Pick a box, then press the new key or button. Delete, or X on a pad, clears a box.</source>
        <translation>选择一格，再按下新的按键或按钮。按 Delete 可清空。</translation>
    </message>
</context>
<context>
    <name>fracas::Couch</name>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
</context>
<context>
    <name>fracas::Director</name>
    <message>
        <source>Cannot set up the match</source>
        <translation>无法设置比赛</translation>
    </message>
    <message>
        <source>The level can be changed once this match is over.</source>
        <translation>本场比赛结束后才能更换关卡。</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>无法创建游戏</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>%1 的游戏</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>正在加入</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>正在等待 %1 响应…</translation>
    </message>
    <message>
        <source>You are out of the game</source>
        <translation>你已退出游戏</translation>
    </message>
    <message>
        <source>Cannot join</source>
        <translation>无法加入</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>没有空位</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Cannot show the match</source>
        <translation>无法显示比赛</translation>
    </message>
    <message>
        <source>Cannot play the replay</source>
        <translation>无法播放回放</translation>
    </message>
    <message>
        <source>This machine cannot show the games</source>
        <translation>这台电脑无法显示游戏</translation>
    </message>
</context>
<context>
    <name>fracas::GameCard</name>
    <message>
        <source>Play</source>
        <translation>开玩</translation>
    </message>
    <message>
        <source>Play %1 against bots</source>
        <translation>与机器人对战：%1</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Host %1 on the network</source>
        <translation>在网络上创建游戏：%1</translation>
    </message>
</context>
<context>
    <name>fracas::LauncherPage</name>
    <message>
        <source>Skill of the bots</source>
        <translation>机器人难度</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>主界面</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Split screen</source>
        <translation>分屏</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 名玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>派对之夜</translation>
    </message>
    <message>
        <source>Join once and play them all, for one scoreboard.</source>
        <translation>加入一次，玩遍所有游戏，统一计分。</translation>
    </message>
    <message>
        <source>ON YOUR NETWORK</source>
        <translation>局域网中的游戏</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>通过地址加入</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>That is not an address</source>
        <translation>这不是有效地址</translation>
    </message>
</context>
<context>
    <name>fracas::LobbyPage</name>
    <message>
        <source>Lobby</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>A private match against bots</source>
        <translation>与机器人的私人比赛</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>BRIEFING</source>
        <translation>任务简报</translation>
    </message>
    <message>
        <source>Download of the level</source>
        <translation>关卡下载</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Getting the level from the host: %1 of %2</source>
        <translation>正在从房主获取关卡：%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seat(s)</source>
        <translation>
            <numerusform>%1 / %n 个席位</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is on. Joining…</source>
        <translation>比赛进行中，正在加入…</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s)…</source>
        <translation>
            <numerusform>还需等待 %n 名玩家…</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the host to start the match…</source>
        <translation>等待房主开始比赛…</translation>
    </message>
    <message>
        <source>Your game is listed on the network. Start when everybody is in.</source>
        <translation>你的游戏已在网络上公开。人齐后即可开始。</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>任务简报</translation>
    </message>
</context>
<context>
    <name>fracas::LookPicker</name>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>角色</translation>
    </message>
</context>
<context>
    <name>fracas::MainWindow</name>
    <message>
        <source>%1 - Fracas</source>
        <translation>%1 - Fracas</translation>
    </message>
</context>
<context>
    <name>fracas::MapOverview</name>
    <message>
        <source>Overview of the level</source>
        <translation>关卡概览</translation>
    </message>
</context>
<context>
    <name>fracas::MatchChat</name>
    <message>
        <source>Say:</source>
        <translation>发言：</translation>
    </message>
</context>
<context>
    <name>fracas::MatchScreen</name>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>%1 is plugged in</source>
        <translation>%1 已连接</translation>
    </message>
    <message>
        <source>%1 was pulled out</source>
        <translation>%1 已断开</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>PARTY, ROUND %1 OF %2</source>
        <translation>派对 第 %1 / %2 轮</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s) to end the match. Esc to vote.</source>
        <translation>
            <numerusform>已有 %n 票同意结束比赛。按 Esc 投票。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for a host…</source>
        <translation>正在寻找房主…</translation>
    </message>
    <message>
        <source>Paused by the host</source>
        <translation>房主已暂停</translation>
    </message>
    <message>
        <source>Esc returns to the editor</source>
        <translation>按 Esc 返回编辑器</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <translation>比赛仍在进行</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Show only the game</source>
        <translation>只显示游戏</translation>
    </message>
    <message>
        <source>Show how to join</source>
        <translation>显示加入方法</translation>
    </message>
    <message>
        <source>Watch the next room</source>
        <translation>观看下一个房间</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>本机玩家</translation>
    </message>
    <message>
        <source>Server panel</source>
        <translation>服务器面板</translation>
    </message>
    <message>
        <source>Go to the podium</source>
        <translation>前往领奖台</translation>
    </message>
    <message>
        <source>Change the match</source>
        <translation>更改比赛</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>返回大厅</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>结束本轮</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>结束比赛</translation>
    </message>
    <message>
        <source>Take back your vote</source>
        <translation>撤回投票</translation>
    </message>
    <message>
        <source>Vote to end the match</source>
        <translation>投票结束比赛</translation>
    </message>
    <message>
        <source>Leave and hand over</source>
        <translation>离开并移交房主</translation>
    </message>
</context>
<context>
    <name>fracas::MatchSetup</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Open a map file…</source>
        <translation>打开地图文件…</translation>
    </message>
    <message>
        <source>MATCH</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n seat(s)</source>
        <translation>
            <numerusform>%1 · %n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>席位</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json)</source>
        <translation>Tiled 地图 (*.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>Levels (*.%1)</source>
        <translation>关卡 (*.%1)</translation>
    </message>
    <message>
        <source>Open a map file</source>
        <translation>打开地图文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Cannot open the map</source>
        <translation>无法打开地图</translation>
    </message>
</context>
<context>
    <name>fracas::NetOverlay</name>
    <message>
        <source>Down %1 B/s   Up %2 B/s</source>
        <translation>下行 %1 B/s   上行 %2 B/s</translation>
    </message>
    <message>
        <source>%1 frames/s   %2 rollbacks/s</source>
        <translation>%1 帧/秒   %2 次回滚/秒</translation>
    </message>
    <message>
        <source>%1   Ping %2 ms   Loss %3%</source>
        <translation>%1   延迟 %2 ms   丢包 %3%</translation>
    </message>
    <message>
        <source>Corrections %1 of %2   Desyncs %3</source>
        <translation>修正 %1 / %2   不同步 %3</translation>
    </message>
</context>
<context>
    <name>fracas::NoticeBox</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>fracas::PadKeyboard</name>
    <message>
        <source>Capitals</source>
        <translation>大写</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Erase (X)</source>
        <translation>删除（X）</translation>
    </message>
    <message>
        <source>Done (Start)</source>
        <translation>完成（Start）</translation>
    </message>
</context>
<context>
    <name>fracas::PartyBoard</name>
    <message>
        <source>Scoreboard</source>
        <translation>积分榜</translation>
    </message>
</context>
<context>
    <name>fracas::PartyPage</name>
    <message>
        <source>Party</source>
        <translation>派对</translation>
    </message>
    <message>
        <source>Save the results…</source>
        <translation>保存成绩…</translation>
    </message>
    <message>
        <source>Go to the podium</source>
        <translation>前往领奖台</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>对战机器人</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 / %2 轮</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>只观战</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开玩</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>SCOREBOARD</source>
        <translation>积分榜</translation>
    </message>
    <message>
        <source>Start the party</source>
        <translation>开始派对</translation>
    </message>
    <message>
        <source>Another party</source>
        <translation>再来一场派对</translation>
    </message>
    <message>
        <source>Close the vote</source>
        <translation>结束投票</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>立即开始</translation>
    </message>
    <message>
        <source>The host is not answering…</source>
        <translation>房主没有响应…</translation>
    </message>
    <message>
        <source>The next party gathers in %1 s</source>
        <translation>下一场派对将在 %1 秒后集合</translation>
    </message>
    <message>
        <source>Places in a match earn 10, 7, 5, 4, 3 and 2 points, and the rest 1.</source>
        <translation>每场前六名依次得 10、7、5、4、3、2 分，其余各得 1 分。</translation>
    </message>
    <message>
        <source>The party starts with %1 players…</source>
        <translation>满 %1 名玩家后派对开始…</translation>
    </message>
    <message>
        <source>Your party is listed on the network. Start when everybody is in.</source>
        <translation>你的派对已在网络上公开。人齐后即可开始。</translation>
    </message>
    <message>
        <source>Waiting for the host to start the party…</source>
        <translation>等待房主开始派对…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>The results are saved</source>
        <translation>成绩已保存</translation>
    </message>
    <message>
        <source>Cannot save the results</source>
        <translation>无法保存成绩</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>按列表</translation>
    </message>
    <message>
        <source>Everybody votes</source>
        <translation>大家投票</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Click a game to add or drop it</source>
        <translation>点击游戏以添加或移除</translation>
    </message>
    <message>
        <source>GAMES</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Vote for round %1</source>
        <translation>为第 %1 轮投票</translation>
    </message>
    <message>
        <source>Up next: the last round</source>
        <translation>即将开始：最后一轮</translation>
    </message>
    <message>
        <source>Up next: round %1</source>
        <translation>即将开始：第 %1 轮</translation>
    </message>
    <message>
        <source>You won your match!</source>
        <translation>你赢得了本场比赛！</translation>
    </message>
    <message>
        <source>You took place %1</source>
        <translation>你获得第 %1 名</translation>
    </message>
    <message>
        <source>A round is being played</source>
        <translation>本轮正在进行</translation>
    </message>
    <message>
        <source>The host has paused the party</source>
        <translation>房主已暂停派对</translation>
    </message>
    <message>
        <source>Matches still running: %1</source>
        <translation>仍在进行的比赛：%1</translation>
    </message>
    <message>
        <source>The title is shared!</source>
        <translation>并列冠军！</translation>
    </message>
    <message>
        <source>You win the party!</source>
        <translation>你是派对冠军！</translation>
    </message>
    <message>
        <source>%1 wins the party!</source>
        <translation>%1 是派对冠军！</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 名玩家</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::PlayView</name>
    <message>
        <source>The match</source>
        <translation>比赛画面</translation>
    </message>
</context>
<context>
    <name>fracas::PlayerTable</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
</context>
<context>
    <name>fracas::PlayersPage</name>
    <message>
        <source>The whole keyboard</source>
        <translation>整个键盘</translation>
    </message>
    <message>
        <source>Keyboard, left (W A S D)</source>
        <translation>键盘左侧（W A S D）</translation>
    </message>
    <message>
        <source>Keyboard, right (arrows)</source>
        <translation>键盘右侧（方向键）</translation>
    </message>
    <message>
        <source>Pad %1: %2</source>
        <translation>手柄 %1：%2</translation>
    </message>
    <message>
        <source>not plugged in</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>本机玩家</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>移除最后一位</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Up to four share this screen, in network games too.</source>
        <translation>最多四人共用此屏幕，联网游戏也可以。</translation>
    </message>
    <message>
        <source>Press Start on a pad to join with it. The first player also has the mouse. Each player&apos;s keys are shown before a match, and can be changed under Controls.</source>
        <translation>按手柄上的 Start 键即可加入。第一位玩家还可使用鼠标。每位玩家的按键会在赛前显示，可在“操作”中更改。</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>玩家 %1 的名字</translation>
    </message>
    <message>
        <source>Controls of player %1</source>
        <translation>玩家 %1 的操作方式</translation>
    </message>
</context>
<context>
    <name>fracas::Preferences</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>fracas::PromptPage</name>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>fracas::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Fracas has changed too much to show this part of the replay</source>
        <translation>Fracas 的改动太大，无法显示这段回放</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Cannot go on: %1</source>
        <translation>无法继续：%1</translation>
    </message>
</context>
<context>
    <name>fracas::ReplaysPage</name>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n 个机器人</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cannot be played: %1</source>
        <translation>无法播放：%1</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>观看 %1</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已收藏</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Cannot move the replay</source>
        <translation>无法移动回放</translation>
    </message>
    <message>
        <source>Delete?</source>
        <translation>删除？</translation>
    </message>
    <message>
        <source>Cannot delete the replay</source>
        <translation>无法删除回放</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Every match that you play is recorded. Beyond %1 MiB the oldest go, unless you keep them.</source>
        <translation>你玩的每场比赛都会录制。超过 %1 MiB 后，未收藏的最旧回放将被删除。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Your replays are in this folder</source>
        <translation>你的回放在此文件夹中</translation>
    </message>
    <message>
        <source>You have not kept any replay yet. Click Keep on one, and it is never deleted.</source>
        <translation>你还没有收藏回放。点击“收藏”后，该回放就不会被删除。</translation>
    </message>
    <message>
        <source>There is no replay yet. Play a match, and it shows up here.</source>
        <translation>还没有回放。玩一场比赛，它就会出现在这里。</translation>
    </message>
    <message>
        <source>Show older replays</source>
        <translation>显示更早的回放</translation>
    </message>
</context>
<context>
    <name>fracas::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>RANKING</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>阵亡</translation>
    </message>
    <message>
        <source>Cannot open the next mission</source>
        <translation>无法打开下一个任务</translation>
    </message>
    <message>
        <source>Waiting for the next match…</source>
        <translation>等待下一场比赛…</translation>
    </message>
    <message>
        <source>Change the match</source>
        <translation>更改比赛</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>返回大厅</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>下一个任务</translation>
    </message>
</context>
<context>
    <name>fracas::RoomNews</name>
    <message>
        <source>The host has turned the chat off</source>
        <translation>房主已关闭聊天</translation>
    </message>
    <message>
        <source>The chat is on again</source>
        <translation>聊天已重新开启</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 离开了游戏</translation>
    </message>
    <message>
        <source>%1 is watching</source>
        <translation>%1 正在观战</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 加入了游戏</translation>
    </message>
    <message>
        <source>%1 dropped out; a bot holds the seat</source>
        <translation>%1 掉线了，由机器人代打</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 回来了</translation>
    </message>
    <message>
        <source>%1 votes to end the match</source>
        <translation>%1 投票结束比赛</translation>
    </message>
</context>
<context>
    <name>fracas::RoomPage</name>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Server panel</source>
        <translation>服务器面板</translation>
    </message>
    <message>
        <source>No password</source>
        <translation>无密码</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>YOUR ADDRESS</source>
        <translation>你的地址</translation>
    </message>
    <message>
        <source>The former host&apos;s password</source>
        <translation>前任房主的密码</translation>
    </message>
</context>
<context>
    <name>fracas::SceneWindow</name>
    <message>
        <source>version %1.%2</source>
        <translation>%1.%2 版</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Fracas needs OpenGL 3.3, and the graphics driver offers %1. Update the driver, or start Fracas with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Fracas 需要 OpenGL 3.3（显卡驱动提供：%1）。请更新驱动，或以 LIBGL_ALWAYS_SOFTWARE=1 启动 Fracas。</translation>
    </message>
</context>
<context>
    <name>fracas::SeatList</name>
    <message>
        <source>Spectators</source>
        <translation>观众</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>坐这里</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>fracas::Server</name>
    <message>
        <source>%1 port %2 is taken by another program. Close that, or choose another port.</source>
        <translation>%1 端口 %2 已被其他程序占用。请关闭该程序或另选端口。</translation>
    </message>
    <message>
        <source>Cannot listen on %1 port %2:</source>
        <translation>无法监听 %1 端口 %2：</translation>
    </message>
</context>
<context>
    <name>fracas::ServerLink</name>
    <message>
        <source>What answers there is not Fracas</source>
        <translation>那里响应的不是 Fracas</translation>
    </message>
    <message>
        <source>It sends, but does not read</source>
        <translation>对方只发送，不读取</translation>
    </message>
    <message>
        <source>There was no answer</source>
        <translation>没有响应</translation>
    </message>
</context>
<context>
    <name>fracas::ServerList</name>
    <message>
        <source>Needs a password</source>
        <translation>需要密码</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>派对</translation>
    </message>
    <message>
        <source>Another version of Fracas</source>
        <translation>其他版本的 Fracas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Between rounds</source>
        <translation>轮间休息</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>加入 %1</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>观看 %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Nobody is hosting yet</source>
        <translation>还没有人创建游戏</translation>
    </message>
    <message>
        <source>Click Host on a game, and it shows up here for everybody.

Missing a friend&apos;s game? Check that you are on the same network, or type the address from their lobby below.</source>
        <translation>点击任一游戏的“创建”，大家就能在这里看到它。

找不到朋友的游戏？请确认你们在同一网络，或在下方输入其大厅中显示的地址。</translation>
    </message>
</context>
<context>
    <name>fracas::ServerPage</name>
    <message>
        <source>Server panel</source>
        <translation>服务器面板</translation>
    </message>
    <message>
        <source>Private: nobody else can join</source>
        <translation>私人游戏：其他人无法加入</translation>
    </message>
    <message>
        <source>Your address: %1</source>
        <translation>你的地址：%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>fracas::ServerPanel</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>添加机器人</translation>
    </message>
    <message>
        <source>Add a bot: %1</source>
        <translation>添加机器人：%1</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Ping, ms</source>
        <translation>延迟 (ms)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>结束比赛</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>踢出</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>封禁</translation>
    </message>
    <message>
        <source>Lift the bans</source>
        <translation>解除封禁</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>全部暂停</translation>
    </message>
    <message>
        <source>Chat off</source>
        <translation>关闭聊天</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>LOG</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>MATCH</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Close for all</source>
        <translation>解散游戏</translation>
    </message>
    <message>
        <source>Ends the game for everybody. If you just leave, another player takes over.</source>
        <translation>为所有人结束游戏。如果你只是离开，会由另一名玩家接任房主。</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>休息厅</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>房间 %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 人</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>结束本轮</translation>
    </message>
    <message>
        <source>Between matches</source>
        <translation>赛间休息</translation>
    </message>
</context>
<context>
    <name>fracas::Session</name>
    <message>
        <source>theirs is newer</source>
        <translation>对方的版本较新</translation>
    </message>
    <message>
        <source>yours is newer</source>
        <translation>你的版本较新</translation>
    </message>
    <message>
        <source>It has quit, and nobody could take over</source>
        <translation>房主已退出，且无人能够接任</translation>
    </message>
    <message>
        <source>yours does not have the game &quot;%1&quot;</source>
        <translation>你的版本没有游戏“%1”</translation>
    </message>
    <message>
        <source>its settings or roster do not fit the game</source>
        <translation>其设置或玩家名单与游戏不符</translation>
    </message>
    <message>
        <source>it has more seats than the level holds</source>
        <translation>席位数超过了关卡的容量</translation>
    </message>
    <message>
        <source>the two keep disagreeing about the match</source>
        <translation>双方的比赛状态一再不一致</translation>
    </message>
    <message>
        <source>This game needs a password.</source>
        <translation>此游戏需要密码。</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>密码错误。</translation>
    </message>
    <message>
        <source>Too many wrong passwords have come from this machine. Try again in a minute.</source>
        <translation>这台电脑输错密码的次数过多。请一分钟后再试。</translation>
    </message>
    <message>
        <source>The game is full: every seat is taken. You can still watch.</source>
        <translation>游戏已满，没有空位。你仍可以观战。</translation>
    </message>
    <message>
        <source>The server is full: it takes no more connections.</source>
        <translation>服务器已满，不再接受连接。</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>房主已将你踢出游戏。</translation>
    </message>
    <message>
        <source>The host has banned you from this game.</source>
        <translation>房主已禁止你加入此游戏。</translation>
    </message>
    <message>
        <source>The host has closed the game.</source>
        <translation>房主已解散游戏。</translation>
    </message>
    <message>
        <source>The host dropped the connection, because it sent bad or too many messages.</source>
        <translation>由于发送了错误或过多的消息，房主断开了连接。</translation>
    </message>
    <message>
        <source>You have joined again from another window, which now has your seat.</source>
        <translation>你已从另一个窗口重新加入，席位已转到那个窗口。</translation>
    </message>
    <message>
        <source>Could not reach a game at %1 on TCP port %2. %3. Check the address, and that the host&apos;s firewall lets this port through.</source>
        <translation>无法通过 TCP 端口 %2 连接到 %1 上的游戏。%3。请检查地址，并确认房主的防火墙已放行该端口。</translation>
    </message>
    <message>
        <source>The host runs a different version of Fracas: %1. Both of you need the same one.</source>
        <translation>房主使用的是其他版本的 Fracas：%1。双方版本必须相同。</translation>
    </message>
    <message>
        <source>The connection to the host was lost. %1.</source>
        <translation>与房主的连接已中断。%1。</translation>
    </message>
    <message>
        <source>The host sent something that cannot be used: %1.</source>
        <translation>房主发来了无法使用的数据：%1。</translation>
    </message>
    <message>
        <source>This machine could not take over: %1</source>
        <translation>这台电脑无法接任房主：%1</translation>
    </message>
    <message>
        <source>No host would let this machine back in</source>
        <translation>没有房主允许这台电脑重新加入</translation>
    </message>
</context>
<context>
    <name>fracas::SettingsPage</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>An open editor changes its language when it is next opened.</source>
        <translation>已打开的编辑器将在下次打开时切换语言。</translation>
    </message>
    <message>
        <source>SOUND</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>DISPLAY</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>全屏（F11）</translation>
    </message>
    <message>
        <source>Reduce flashing and shake</source>
        <translation>减少闪烁和震动</translation>
    </message>
    <message>
        <source>White border for a light gun</source>
        <translation>光枪用白色边框</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>各语言的翻译由语言模型完成。</translation>
    </message>
</context>
<context>
    <name>fracas::Sounds</name>
    <message>
        <source>No sound device</source>
        <translation>没有音频设备</translation>
    </message>
    <message>
        <source>The games are silent without one.</source>
        <translation>没有音频设备时游戏将没有声音。</translation>
    </message>
</context>
<context>
    <name>fracas::TransportBar</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>快进退</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>PgDn</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>击杀</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>逐帧</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Spectator</source>
        <translation>观众</translation>
    </message>
</context>
<context>
    <name>fracas::Visit</name>
    <message>
        <source>You are the host now</source>
        <translation>你现在是房主</translation>
    </message>
    <message>
        <source>The game has gone on with another host</source>
        <translation>游戏已由新房主继续</translation>
    </message>
    <message>
        <source>The host is not answering…</source>
        <translation>房主没有响应…</translation>
    </message>
    <message>
        <source>Connected again</source>
        <translation>已重新连接</translation>
    </message>
</context>
<context>
    <name>fracas::Workshop</name>
    <message>
        <source>Everyone in your room gets this level.</source>
        <translation>你房间里的所有人都会收到此关卡。</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaDocument</name>
    <message>
        <source>There is no start. Place one with the Start tool.</source>
        <translation>没有起点。请用“起点”工具放置一个。</translation>
    </message>
    <message>
        <source>With only one start, there is nobody to race.</source>
        <translation>只有一个起点，就没有对手可比。</translation>
    </message>
    <message>
        <source>Start %1: %2</source>
        <translation>起点 %1：%2</translation>
    </message>
    <message>
        <source>it crashes after one cell unless its rider turns at once</source>
        <translation>车手若不立即转向，一格后就会撞毁</translation>
    </message>
    <message>
        <source>it is walled off from the first start</source>
        <translation>它与第一个起点不连通</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaPane</name>
    <message>
        <source>Cycle arenas</source>
        <translation>光轮竞技场</translation>
    </message>
    <message>
        <source>Cycle arena</source>
        <translation>光轮竞技场</translation>
    </message>
    <message>
        <source>An empty hall for four riders</source>
        <translation>可供四名车手的空场地</translation>
    </message>
    <message>
        <source>&amp;Arena</source>
        <translation>竞技场(&amp;A)</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Turn the wheel meanwhile to set its height. The right button carves it out.</source>
        <translation>同时滚动滚轮可设定高度。右键可挖空。</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>Drag to paint cells; the right button opens them. The wheel changes the slice.</source>
        <translation>拖动以绘制格子；右键可清空。滚轮切换切片。</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>Click to paint a patch of this slice.</source>
        <translation>点击以填充此切片中的一片区域。</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>方块(&amp;X)</translation>
    </message>
    <message>
        <source>Drag a box; with Shift it reaches from floor to roof.</source>
        <translation>拖出一个方块；按住 Shift 则从底部贯通到顶部。</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>球体(&amp;S)</translation>
    </message>
    <message>
        <source>Drag a sphere.</source>
        <translation>拖出一个球体。</translation>
    </message>
    <message>
        <source>&amp;Ring</source>
        <translation>圆环(&amp;R)</translation>
    </message>
    <message>
        <source>Drag a ring.</source>
        <translation>拖出一个圆环。</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>起点(&amp;T)</translation>
    </message>
    <message>
        <source>Click to add a start, drag to move one, and right-click to delete it. Z turns it.</source>
        <translation>点击添加起点，拖动可移动，右键可删除。按 Z 旋转。</translation>
    </message>
    <message>
        <source>What the tools paint with.</source>
        <translation>工具绘制时使用的材质。</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Repeats each stroke on the opposite side, which keeps the arena fair.</source>
        <translation>在对侧重复每一笔，使竞技场保持公平。</translation>
    </message>
    <message>
        <source>T&amp;urn Start</source>
        <translation>旋转起点(&amp;U)</translation>
    </message>
    <message>
        <source>Gives the selected start the next heading.</source>
        <translation>将所选起点切换到下一个朝向。</translation>
    </message>
    <message>
        <source>Slice &amp;Above</source>
        <translation>上一层切片(&amp;A)</translation>
    </message>
    <message>
        <source>Slice Be&amp;low</source>
        <translation>下一层切片(&amp;L)</translation>
    </message>
    <message>
        <source>Resi&amp;ze</source>
        <translation>调整大小(&amp;Z)</translation>
    </message>
    <message>
        <source>Shows the arena&apos;s size in the Properties dock.</source>
        <translation>在“属性”面板中显示竞技场的大小。</translation>
    </message>
    <message>
        <source>Show &amp;Whole Arena</source>
        <translation>显示整个竞技场(&amp;W)</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>竞技场</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>X, east</source>
        <translation>X，向东</translation>
    </message>
    <message>
        <source>Y, south</source>
        <translation>Y，向南</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>A match of four uses the first four starts.</source>
        <translation>四人比赛使用前四个起点。</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Turn start</source>
        <translation>旋转起点</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>头顶方向</translation>
    </message>
    <message>
        <source>Free ahead</source>
        <translation>前方空格</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Start %1, %2</source>
        <translation>起点 %1，%2</translation>
    </message>
    <message>
        <source>The text has an error</source>
        <translation>文本有错误</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>东西向</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>南北向</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Open cells</source>
        <translation>空格数</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>车手</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaView</name>
    <message>
        <source>The arena in three dimensions</source>
        <translation>竞技场三维视图</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothDocument</name>
    <message>
        <source>there is already a different file of this name</source>
        <translation>已有同名的其他文件</translation>
    </message>
    <message>
        <source>Add a prop</source>
        <translation>添加道具</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>添加靶子</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>添加波次</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change the scenery</source>
        <translation>更换布景</translation>
    </message>
    <message>
        <source>Rename a target</source>
        <translation>重命名靶子</translation>
    </message>
    <message>
        <source>Move a prop</source>
        <translation>移动道具</translation>
    </message>
    <message>
        <source>Retime a wave</source>
        <translation>调整波次时间</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothLibrary</name>
    <message>
        <source>Library</source>
        <translation>素材库</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>布景</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothOutline</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>靶子</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
</context>
<context>
    <name>fracas::editor::BoothPreview</name>
    <message>
        <source>The level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>N selects. The arrows move the selected prop, with Shift by ten.</source>
        <translation>按 N 选择。方向键移动所选道具，按住 Shift 每次移动十。</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Document</name>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
</context>
<context>
    <name>fracas::editor::EditorWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Shows what can be made.</source>
        <translation>显示可以制作的内容。</translation>
    </message>
    <message>
        <source>New from &amp;Template</source>
        <translation>从模板新建(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Recent Files</source>
        <translation>最近的文件(&amp;R)</translation>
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
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close the &amp;Editor</source>
        <translation>关闭编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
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
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Plays it against bots, saved or not. Esc comes back here.</source>
        <translation>与机器人试玩，无需先保存。按 Esc 返回这里。</translation>
    </message>
    <message>
        <source>&amp;Test with bots</source>
        <translation>用机器人测试(&amp;T)</translation>
    </message>
    <message>
        <source>Has bots play it 100 times, and shows who wins.</source>
        <translation>让机器人玩 100 次，并显示谁获胜。</translation>
    </message>
    <message>
        <source>Send to &amp;lobby</source>
        <translation>发送到大厅(&amp;L)</translation>
    </message>
    <message>
        <source>Makes it the level of the room that you are hosting.</source>
        <translation>将其设为你所创建房间的关卡。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开玩</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>%1[*] - Fracas Editor</source>
        <translation>%1[*] - Fracas 编辑器</translation>
    </message>
    <message>
        <source>Fracas Editor[*]</source>
        <translation>Fracas 编辑器[*]</translation>
    </message>
    <message>
        <source>It cannot be played yet: %1</source>
        <translation>还不能试玩：%1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Dock</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Dock</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the &amp;View</source>
        <translation>转到视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>Tab goes to the next control, F8 to the next dock, and F4 back to the view. The menus show every tool&apos;s key.</source>
        <translation>Tab 转到下一个控件，F8 转到下一个面板，F4 返回视图。菜单中列有每个工具的按键。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>fracas::editor::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>新建图层</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>复制图层</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>移除图层</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>移除图层</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Show a layer</source>
        <translation>显示图层</translation>
    </message>
    <message>
        <source>Hide a layer</source>
        <translation>隐藏图层</translation>
    </message>
    <message>
        <source>Duplicate a layer</source>
        <translation>复制图层</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Raise a layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Lower a layer</source>
        <translation>下移图层</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapCheck</name>
    <message>
        <source>The drop zone at %1, %2 %3</source>
        <translation>位于 %1, %2 的空投区%3</translation>
    </message>
    <message>
        <source>The flag at %1, %2 %3</source>
        <translation>位于 %1, %2 的旗帜%3</translation>
    </message>
    <message>
        <source>The start at %1, %2 %3</source>
        <translation>位于 %1, %2 的起点%3</translation>
    </message>
    <message>
        <source>lies outside the map.</source>
        <translation>在地图之外。</translation>
    </message>
    <message>
        <source>is not on safe ground, so the game moves it.</source>
        <translation>不在安全的地面上，游戏会将其挪开。</translation>
    </message>
    <message>
        <source>cannot be reached from the rest of the map.</source>
        <translation>无法从地图的其他位置到达。</translation>
    </message>
    <message>
        <source>has no ground that can be reached.</source>
        <translation>没有可到达的地面。</translation>
    </message>
    <message>
        <source>The games know no terrain “%1”.</source>
        <translation>游戏中没有“%1”这种地形。</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapDialogs</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Columns change</source>
        <translation>增减列的位置</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>On both sides</source>
        <translation>两侧</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Rows change</source>
        <translation>增减行的位置</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Generate a random map</source>
        <translation>生成随机地图</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>This map&apos;s tiles</source>
        <translation>此地图的图块</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>重新随机</translation>
    </message>
    <message>
        <source>Import a sheet of tiles</source>
        <translation>导入图块表</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>图块宽度</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>图块高度</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Clear a colour</source>
        <translation>设一种透明色</translation>
    </message>
    <message>
        <source>That colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Afterwards, pick tiles in the Tiles dock and set their terrain in Properties.</source>
        <translation>之后在“图块”面板中选取图块，并在“属性”中设置其地形。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>四向</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>中心对称</translation>
    </message>
    <message>
        <source>A map of that size can have %1 tile layers at most.</source>
        <translation>该尺寸的地图最多可有 %1 个图块层。</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapDocument</name>
    <message>
        <source>Generate a map</source>
        <translation>生成地图</translation>
    </message>
    <message>
        <source>no tile has the terrain “ground”; choose a built-in look</source>
        <translation>没有地形为“ground”的图块；请选择内置风格</translation>
    </message>
    <message>
        <source>a map needs a tile layer</source>
        <translation>地图需要一个图块层</translation>
    </message>
    <message>
        <source>a map of this size can have %1 tile layers at most</source>
        <translation>此尺寸的地图最多可有 %1 个图块层</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>添加图块集</translation>
    </message>
    <message>
        <source>the image is smaller than one tile</source>
        <translation>图片比一个图块还小</translation>
    </message>
    <message>
        <source>at the map&apos;s tile size the sheet would be over %1 pixels a side</source>
        <translation>按地图的图块尺寸，图块表的边长将超过 %1 像素</translation>
    </message>
    <message>
        <source>Set the tiles&apos; terrain</source>
        <translation>设置图块的地形</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapPane</name>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag to paint the terrain or stamp the tiles. Shift+click draws a line. The right button picks from the map.</source>
        <translation>拖动以绘制地形或盖印图块。Shift+点击可画直线。右键从地图取样。</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>地形画笔</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag to draw a line as wide as the brush.</source>
        <translation>拖动以绘制与画笔同宽的直线。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle; with Shift, a square.</source>
        <translation>拖动以绘制矩形；按住 Shift 则为正方形。</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Drag to draw an ellipse; with Shift, a circle.</source>
        <translation>拖动以绘制椭圆；按住 Shift 则为圆形。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click to fill an area of one kind; with Shift, the whole map or selection.</source>
        <translation>点击以填充同类区域；按住 Shift 则填充整个地图或选区。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag to erase down to the ground, or with All Layers off, on the current layer.</source>
        <translation>拖动以擦除至地面；关闭“所有图层”时只擦除当前图层。</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Click to paint with what is there, or drag to make a stamp of it.</source>
        <translation>点击以取用该处内容，或拖动以制成图章。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag to select cells. Shift adds, Ctrl takes away, and Esc selects nothing.</source>
        <translation>拖动以选择格子。Shift 增加，Ctrl 减少，Esc 取消选择。</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>魔棒</translation>
    </message>
    <message>
        <source>Click to select an area of one kind. Shift adds, and Ctrl takes away.</source>
        <translation>点击以选择同类区域。Shift 增加，Ctrl 减少。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag the selection, a start or a flag. Dragging elsewhere selects.</source>
        <translation>拖动选区、起点或旗帜。在别处拖动则进行选择。</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>选择对象</translation>
    </message>
    <message>
        <source>Click or drag round starts, flags and zones. Drag to move them, and press Delete to remove them.</source>
        <translation>点击或框选起点、旗帜和区域。拖动可移动，按 Delete 可移除。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Click where a player begins. Its team is in Properties.</source>
        <translation>点击玩家的出生位置。其队伍在“属性”中设置。</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Click where a team&apos;s flag stands in Capture the Flag.</source>
        <translation>点击夺旗模式中一支队伍的旗帜位置。</translation>
    </message>
    <message>
        <source>Drop Zone</source>
        <translation>空投区</translation>
    </message>
    <message>
        <source>Drag a zone in which pick-ups appear. Without any, they appear anywhere.</source>
        <translation>拖出补给出现的区域。没有区域时，补给会随处出现。</translation>
    </message>
    <message>
        <source>Fire Pit</source>
        <translation>火坑</translation>
    </message>
    <message>
        <source>Paints fire, which hurts whoever stands in it.</source>
        <translation>绘制火焰，站在其中会受伤。</translation>
    </message>
    <message>
        <source>None of this map&apos;s tiles is fire. Pick some in Tiles, and set their terrain.</source>
        <translation>此地图没有火焰图块。请在“图块”中选取一些并设置其地形。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>不镜像</translation>
    </message>
    <message>
        <source>Repeats all that you paint and place on the other side, for a fair map.</source>
        <translation>在另一侧重复你绘制和放置的一切，使地图公平。</translation>
    </message>
    <message>
        <source>All Layers</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>Erasing, picking, filling and selections look at all layers, not only the current one.</source>
        <translation>擦除、取样、填充和选择会作用于所有图层，而不只是当前图层。</translation>
    </message>
    <message>
        <source>Random Tiles</source>
        <translation>随机图块</translation>
    </message>
    <message>
        <source>Paints tiles drawn at random from the stamp.</source>
        <translation>从图章中随机抽取图块进行绘制。</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>放大画笔</translation>
    </message>
    <message>
        <source>For the stamp, or with a selecting tool for the selection.</source>
        <translation>作用于图章；使用选择工具时作用于选区。</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>生成…</translation>
    </message>
    <message>
        <source>Replaces the map with a random, fair one, in any look.</source>
        <translation>用任意风格的公平随机地图替换当前地图。</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>调整大小…</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>裁剪到选区</translation>
    </message>
    <message>
        <source>Import Tiles…</source>
        <translation>导入图块…</translation>
    </message>
    <message>
        <source>Adds a PNG or PCX sheet, or a tileset of Tiled&apos;s.</source>
        <translation>添加 PNG 或 PCX 图块表，或 Tiled 图块集。</translation>
    </message>
    <message>
        <source>Import tiles</source>
        <translation>导入图块</translation>
    </message>
    <message>
        <source>Sheets and tilesets (*.png *.pcx *.bmp *.gif *.jpg *.tga *.tsx *.tsj)</source>
        <translation>图块表和图块集 (*.png *.pcx *.bmp *.gif *.jpg *.tga *.tsx *.tsj)</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>反选</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>显示网格</translation>
    </message>
    <message>
        <source>Show Terrain</source>
        <translation>显示地形</translation>
    </message>
    <message>
        <source>Colours each cell by what it does in a match.</source>
        <translation>按每个格子在比赛中的作用着色。</translation>
    </message>
    <message>
        <source>Show Deaths</source>
        <translation>显示阵亡点</translation>
    </message>
    <message>
        <source>Where the bots died in the last test: the redder, the more.</source>
        <translation>上次测试中机器人阵亡的位置：越红越多。</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Or Ctrl and the wheel. Space or the middle button drags the view.</source>
        <translation>也可用 Ctrl+滚轮。按住空格或中键可拖动视图。</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Normal Size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Fit Map in View</source>
        <translation>使地图适应窗口</translation>
    </message>
    <message>
        <source>Tile maps</source>
        <translation>图块地图</translation>
    </message>
    <message>
        <source>%1 map</source>
        <translation>%1地图</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>用于%1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Set the kind</source>
        <translation>设置类型</translation>
    </message>
    <message>
        <source>Drop zone</source>
        <translation>空投区</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Set the team</source>
        <translation>设置队伍</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Resize a zone</source>
        <translation>调整区域大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>In a match</source>
        <translation>比赛中的作用</translation>
    </message>
    <message>
        <source>Tiles&apos; terrain</source>
        <translation>图块的地形</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>多种</translation>
    </message>
    <message>
        <source>What the tiles that are picked in the Tiles dock do in a match.</source>
        <translation>“图块”面板中所选图块在比赛中的作用。</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>宽度（格）</translation>
    </message>
    <message>
        <source>The keys [ and ] change it too.</source>
        <translation>也可用 [ 和 ] 键调整。</translation>
    </message>
    <message>
        <source>Hollow shapes</source>
        <translation>空心形状</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are outlines, such as the walls of a room.</source>
        <translation>矩形和椭圆只画轮廓，例如房间的墙壁。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>A layer named like “canopy” is drawn over the players, and one like “walls” blocks.</source>
        <translation>名称含“canopy”的图层会画在玩家上方，含“walls”的图层会阻挡通行。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Set the opacity</source>
        <translation>设置不透明度</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Lock a layer</source>
        <translation>锁定图层</translation>
    </message>
    <message>
        <source>Unlock a layer</source>
        <translation>解锁图层</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Set the game</source>
        <translation>设置游戏</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 格</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Set the background</source>
        <translation>设置背景</translation>
    </message>
    <message>
        <source>What a match shows beyond the map&apos;s edge.</source>
        <translation>比赛中地图边缘之外显示的颜色。</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapTools</name>
    <message>
        <source>Choose a terrain or some tiles first.</source>
        <translation>请先选择一种地形或一些图块。</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>绘制%1</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden, locked or not for tiles.</source>
        <translation>图层“%1”已隐藏、已锁定或不是图块层。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>盖印</translation>
    </message>
    <message>
        <source>The tools work only inside the selection. Press Esc to select nothing.</source>
        <translation>工具只在选区内生效。按 Esc 取消选择。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>绘制直线</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>This map has none of the tilesets that those tiles are from.</source>
        <translation>此地图没有这些图块所属的图块集。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Add a drop zone</source>
        <translation>添加空投区</translation>
    </message>
    <message>
        <source>Place a flag</source>
        <translation>放置旗帜</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>添加起点</translation>
    </message>
    <message>
        <source>Resize a zone</source>
        <translation>调整区域大小</translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapView</name>
    <message>
        <source>The map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
</context>
<context>
    <name>fracas::editor::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>fracas::editor::OrbitView</name>
    <message>
        <source>The arrows turn the view, and + and - zoom.</source>
        <translation>方向键旋转视图，+ 和 - 缩放。</translation>
    </message>
    <message>
        <source>N selects. The arrows, PgUp and PgDn move the selection, with Shift by ten. Alt and the arrows turn the view, and + and - zoom.</source>
        <translation>按 N 选择。方向键、PgUp 和 PgDn 移动所选内容，按住 Shift 每次移动十。Alt+方向键旋转视图，+ 和 - 缩放。</translation>
    </message>
</context>
<context>
    <name>fracas::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>None. Press F5 to play.</source>
        <translation>没有问题。按 F5 试玩。</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SceneView</name>
    <message>
        <source>Move the mouse to go on</source>
        <translation>移动鼠标以继续</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SliceView</name>
    <message>
        <source>Slice of the arena</source>
        <translation>竞技场切片</translation>
    </message>
</context>
<context>
    <name>fracas::editor::SourceView</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>fracas::editor::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Built-in content</source>
        <translation>内置内容</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>START FROM A COPY</source>
        <translation>从副本开始</translation>
    </message>
    <message>
        <source>What will you make?</source>
        <translation>想做点什么？</translation>
    </message>
    <message>
        <source>Each of these is ready to play. Change it, press F5 to try it against bots, and Esc to come back.</source>
        <translation>这些都可以直接玩。修改后按 F5 与机器人试玩，按 Esc 返回。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>%1 has unsaved changes from %2.</source>
        <translation>%1 有 %2 未保存的更改。</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TerrainPalette</name>
    <message>
        <source>Open ground</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Road: fast</source>
        <translation>道路：加速</translation>
    </message>
    <message>
        <source>Mud: slow</source>
        <translation>泥地：减速</translation>
    </message>
    <message>
        <source>Trees: hide players</source>
        <translation>树木：隐藏玩家</translation>
    </message>
    <message>
        <source>Fire: hurts</source>
        <translation>火焰：造成伤害</translation>
    </message>
    <message>
        <source>Water: stops players, not shots</source>
        <translation>水域：挡人不挡子弹</translation>
    </message>
    <message>
        <source>Cover: stops all but grenades</source>
        <translation>掩体：只有手雷能越过</translation>
    </message>
    <message>
        <source>Brick: blocks, and breaks</source>
        <translation>砖墙：阻挡，可摧毁</translation>
    </message>
    <message>
        <source>Wall: blocks</source>
        <translation>墙：阻挡</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>The arrows pick a tile, and with Shift several.</source>
        <translation>方向键选取图块，按住 Shift 可多选。</translation>
    </message>
</context>
<context>
    <name>fracas::editor::TrialPanel</name>
    <message>
        <source>For playing and testing</source>
        <translation>用于试玩和测试</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>席位</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run %1 matches</source>
        <translation>运行 %1 场比赛</translation>
    </message>
    <message>
        <source>Bots play in the background, to show whether it is fair.</source>
        <translation>机器人在后台对战，以检验是否公平。</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n match(es) of about %1</source>
        <translation>
            <numerusform>%n 场比赛的胜场，每场约 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未结束</translation>
    </message>
</context>
<context>
    <name>fracas::editor::WaveChart</name>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Up and Down pick a wave. Left and Right move it, with Shift its end, and with Ctrl the playhead.</source>
        <translation>上下键选择波次。左右键移动它，按住 Shift 移动其终点，按住 Ctrl 移动播放位置。</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Workbench</name>
    <message>
        <source>The text has an error. Mend it, or undo, before painting.</source>
        <translation>文本有错误。请先修正或撤销再绘制。</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Add box</source>
        <translation>添加方块</translation>
    </message>
    <message>
        <source>Add ring</source>
        <translation>添加圆环</translation>
    </message>
    <message>
        <source>Add sphere</source>
        <translation>添加球体</translation>
    </message>
    <message>
        <source>An arena has at most %1 starts.</source>
        <translation>竞技场最多有 %1 个起点。</translation>
    </message>
    <message>
        <source>Add start</source>
        <translation>添加起点</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>更改形状</translation>
    </message>
    <message>
        <source>Reorder starts</source>
        <translation>重排起点</translation>
    </message>
    <message>
        <source>Turn start</source>
        <translation>旋转起点</translation>
    </message>
    <message>
        <source>Delete shape</source>
        <translation>删除形状</translation>
    </message>
    <message>
        <source>Delete start</source>
        <translation>删除起点</translation>
    </message>
</context>
<context>
    <name>fracas::editor::Workspace</name>
    <message>
        <source>Fracas Editor</source>
        <translation>Fracas 编辑器</translation>
    </message>
    <message>
        <source>No copy could be kept for recovery, so save often. %1</source>
        <translation>无法保留恢复副本，请经常保存。%1</translation>
    </message>
    <message>
        <source>It cannot be made.</source>
        <translation>无法创建。</translation>
    </message>
    <message>
        <source>none of the editors is for such a file</source>
        <translation>没有编辑器能处理这类文件</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Everything that Fracas edits</source>
        <translation>Fracas 可编辑的所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>This version of Fracas has no editor for %1.</source>
        <translation>此版本的 Fracas 没有用于 %1 的编辑器。</translation>
    </message>
    <message>
        <source>The unsaved work cannot be restored.</source>
        <translation>无法恢复未保存的内容。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>另一个程序修改了 %1。</translation>
    </message>
    <message>
        <source>Saving replaces its changes with yours.</source>
        <translation>保存会用你的更改覆盖它的更改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Not saved; your changes are still here.</source>
        <translation>未保存；你的更改仍在。</translation>
    </message>
    <message>
        <source>Saved, but the lobby may not list it.</source>
        <translation>已保存，但大厅可能不会列出它。</translation>
    </message>
    <message>
        <source>Saved. When you host, %1 is in the lobby&apos;s list of levels.</source>
        <translation>已保存。创建游戏时，%1 会出现在大厅的关卡列表中。</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation>否则更改将丢失。</translation>
    </message>
    <message>
        <source>Another program has changed the file, and it cannot be read.</source>
        <translation>另一个程序修改了该文件，现在无法读取。</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program had changed.</source>
        <translation>%1 被另一个程序修改，已重新加载。</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Save to keep it.</source>
        <translation>%1 已被删除或移动。保存即可保留。</translation>
    </message>
    <message>
        <source>Another program has changed %1, and so have you.</source>
        <translation>另一个程序修改了 %1，你也做了修改。</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>加载对方的版本</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
</context>
</TS>
