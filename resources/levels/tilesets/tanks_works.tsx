<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tanks_works" tilewidth="32" tileheight="32" tilecount="240" columns="16">
 <image source="../../art/tiles/tanks_works.svg" width="512" height="480"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="brush" value="barrels"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="brush" value="tank traps"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="brush" value="boulders"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="124" probability="3.3">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="147" probability="2">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="148" probability="2">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="149" probability="2">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="150" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="151" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="152" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="153" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="154" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="brush" value="bricks"/>
   <property name="terrain" value="brick"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="brush" value="bricks"/>
   <property name="terrain" value="brick"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="brush" value="bricks"/>
   <property name="terrain" value="brick"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="brush" value="bricks"/>
   <property name="terrain" value="brick"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="road" type="corner" tile="124">
   <wangcolor name="road" color="#5a5e6b" tile="-1" probability="1"/>
   <wangtile tileid="78" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="87" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="94" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="99" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="110" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="121" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="122" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="concrete" type="corner" tile="147">
   <wangcolor name="concrete" color="#83878a" tile="-1" probability="1"/>
   <wangtile tileid="133" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="135" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="137" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="139" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="140" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="144" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="148" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="151" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="152" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="line" type="edge" tile="204">
   <wangcolor name="line" color="#dcd3ae" tile="-1" probability="1"/>
   <wangtile tileid="190" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="191" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="192" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="193" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="194" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="195" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="196" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="199" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="201" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="203" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="204" wangid="1,0,1,0,1,0,1,0"/>
   <properties>
    <property name="alone" type="int" value="189"/>
   </properties>
  </wangset>
 </wangsets>
</tileset>
