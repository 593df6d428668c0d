<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="infantry_foundry" tilewidth="16" tileheight="16" tilecount="272" columns="16">
 <image source="../../art/tiles/infantry_foundry.svg" width="256" height="272"/>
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
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="floor"/>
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
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="floor"/>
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
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="36" probability="0.5">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="37" probability="0.5">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="38" probability="0.5">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="39" probability="0.5">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="114" probability="2">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="115" probability="2">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="116" probability="2">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="117" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="118" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="119" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="120" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="121" probability="0.6">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="floor"/>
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
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="150"/>
   <frame tileid="160" duration="150"/>
   <frame tileid="161" duration="150"/>
   <frame tileid="162" duration="150"/>
   <frame tileid="163" duration="150"/>
   <frame tileid="164" duration="150"/>
  </animation>
 </tile>
 <tile id="160" probability="0"/>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="150"/>
   <frame tileid="162" duration="150"/>
   <frame tileid="163" duration="150"/>
   <frame tileid="164" duration="150"/>
   <frame tileid="159" duration="150"/>
   <frame tileid="160" duration="150"/>
  </animation>
 </tile>
 <tile id="162" probability="0"/>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="150"/>
   <frame tileid="164" duration="150"/>
   <frame tileid="159" duration="150"/>
   <frame tileid="160" duration="150"/>
   <frame tileid="161" duration="150"/>
   <frame tileid="162" duration="150"/>
  </animation>
 </tile>
 <tile id="164" probability="0"/>
 <tile id="165">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="cover"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="brush" value="crates"/>
   <property name="terrain" value="brick"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="brush" value="crates"/>
   <property name="terrain" value="brick"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="brush" value="crates"/>
   <property name="terrain" value="brick"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="flagstones" type="corner" tile="15">
   <wangcolor name="flagstones" color="#6a6468" tile="-1" probability="1"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="soot" type="corner" tile="72">
   <wangcolor name="soot" color="#14161f" tile="-1" probability="1"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="glow" type="corner" tile="99">
   <wangcolor name="glow" color="#ff8a3a" tile="-1" probability="1"/>
   <wangtile tileid="73" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="75" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="79" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="80" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="85" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="87" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="88" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="96" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="concrete" type="corner" tile="114">
   <wangcolor name="concrete" color="#7c7f86" tile="-1" probability="1"/>
   <wangtile tileid="100" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="102" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="105" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="108" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="steel plate" type="corner" tile="136">
   <wangcolor name="steel plate" color="#474857" tile="-1" probability="1"/>
   <wangtile tileid="122" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="128" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="135" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="molten metal" type="corner" tile="157">
   <wangcolor name="molten metal" color="#ff9430" tile="-1" probability="1"/>
   <wangtile tileid="139" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="140" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="142" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="144" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="145" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="146" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="148" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="150" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="151" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="152" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="154" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="155" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="156" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="157" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="steel wall" type="mixed" tile="211">
   <wangcolor name="steel wall" color="#8e96ab" tile="-1" probability="1"/>
   <wangtile tileid="166" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="167" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="168" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="169" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="171" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="172" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="173" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="174" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="175" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="176" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="179" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="180" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="181" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="182" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="183" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="184" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="185" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="186" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="187" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="188" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="189" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="190" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="191" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="192" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="193" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="195" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="196" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="197" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="198" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="199" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="200" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="201" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="203" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="205" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="207" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="208" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="209" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="210" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="211" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="212" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="213" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="214" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="215" wangid="1,0,0,0,1,0,0,0"/>
   <properties>
    <property name="alone" type="int" value="165"/>
   </properties>
  </wangset>
  <wangset name="beyond" type="corner" tile="243">
   <wangcolor name="beyond" color="#1c2030" tile="-1" probability="1"/>
   <wangtile tileid="217" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="218" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="219" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="220" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="221" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="222" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="223" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="224" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="225" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="226" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="227" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="229" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="230" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="231" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="232" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="233" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="234" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="235" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="237" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="238" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="240" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="241" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="242" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="243" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pipe" type="edge" tile="259">
   <wangcolor name="pipe" color="#a5714f" tile="-1" probability="1"/>
   <wangtile tileid="245" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="247" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="248" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="249" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="250" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="251" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="252" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="253" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="254" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="255" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="256" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="257" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="258" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="259" wangid="1,0,1,0,1,0,1,0"/>
   <properties>
    <property name="alone" type="int" value="244"/>
   </properties>
  </wangset>
 </wangsets>
</tileset>
