<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tanks_meadow" tilewidth="32" tileheight="32" tilecount="448" columns="16">
 <image source="../../art/tiles/tanks_meadow.svg" width="512" height="896"/>
 <tile id="0" probability="8.8">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="42" probability="3.3">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="74" probability="3.3">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="106" probability="3.3">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="138" probability="3.3">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="162" probability="1.6">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="164" probability="1.6">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="166" probability="1.6">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="190" probability="7">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="193" probability="0.7">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="193" duration="300"/>
   <frame tileid="194" duration="300"/>
   <frame tileid="195" duration="300"/>
   <frame tileid="196" duration="300"/>
   <frame tileid="197" duration="300"/>
   <frame tileid="198" duration="300"/>
  </animation>
 </tile>
 <tile id="194" probability="0">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="195" probability="0">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="196" probability="0.7">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="196" duration="300"/>
   <frame tileid="197" duration="300"/>
   <frame tileid="198" duration="300"/>
   <frame tileid="193" duration="300"/>
   <frame tileid="194" duration="300"/>
   <frame tileid="195" duration="300"/>
  </animation>
 </tile>
 <tile id="197" probability="0">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="198" probability="0">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="terrain" value="dirt"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="grass" type="corner" tile="0">
   <wangcolor name="grass" color="#719756" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="lush grass" type="corner" tile="42">
   <wangcolor name="lush grass" color="#62894f" tile="-1" probability="1"/>
   <wangtile tileid="16" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="27" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="30" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="35" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="dry grass" type="corner" tile="74">
   <wangcolor name="dry grass" color="#8ba15b" tile="-1" probability="1"/>
   <wangtile tileid="48" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="54" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="59" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="60" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="62" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="dirt" type="corner" tile="106">
   <wangcolor name="dirt" color="#a58a5e" tile="-1" probability="1"/>
   <wangtile tileid="80" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="85" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="87" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="88" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="90" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="91" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="95" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="99" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="103" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="105" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="sand" type="corner" tile="138">
   <wangcolor name="sand" color="#cbb982" tile="-1" probability="1"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="115" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="116" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="118" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="119" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="120" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="123" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="124" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="126" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="127" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="135" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="137" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="mud" type="corner" tile="162">
   <wangcolor name="mud" color="#66503c" tile="-1" probability="1"/>
   <wangtile tileid="144" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="145" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="147" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="148" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="150" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="151" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="152" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="153" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="154" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="155" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="156" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="157" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="159" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="160" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="161" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="165" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="166" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="167" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="190">
   <wangcolor name="water" color="#3c7f9f" tile="-1" probability="1"/>
   <wangtile tileid="168" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="171" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="172" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="173" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="174" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="175" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="177" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="178" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="179" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="180" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="181" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="182" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="183" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="185" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="187" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="188" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="189" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="192" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="196" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="deep water" type="corner" tile="225">
   <wangcolor name="deep water" color="#2f6a8e" tile="-1" probability="1"/>
   <wangtile tileid="199" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="200" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="201" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="202" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="203" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="204" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="205" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="206" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="207" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="208" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="209" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="210" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="211" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="212" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="213" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="214" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="215" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="216" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="217" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="218" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="219" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="220" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="222" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="223" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="224" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="rock" type="corner" tile="256">
   <wangcolor name="rock" color="#8a8d96" tile="-1" probability="1"/>
   <wangtile tileid="226" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="227" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="228" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="229" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="230" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="231" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="233" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="234" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="235" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="237" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="238" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="239" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="240" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="241" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="243" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="244" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="245" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="246" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="247" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="248" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="249" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="250" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="251" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="252" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="253" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="254" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="255" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="257" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="258" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="259" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="260" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="261" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="shadow" type="corner" tile="288">
   <wangcolor name="shadow" color="#14161f" tile="-1" probability="1"/>
   <wangtile tileid="270" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="272" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="273" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="274" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="275" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="276" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="278" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="279" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="280" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="281" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="286" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="287" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="288" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="beyond" type="corner" tile="315">
   <wangcolor name="beyond" color="#1d3029" tile="-1" probability="1"/>
   <wangtile tileid="289" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="290" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="291" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="292" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="294" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="295" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="296" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="297" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="298" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="299" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="300" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="301" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="302" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="303" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="304" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="305" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="306" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="308" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="309" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="310" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="311" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="312" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="313" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="314" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="315" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="wear" type="corner" tile="342">
   <wangcolor name="wear" color="#14161f" tile="-1" probability="1"/>
   <wangtile tileid="316" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="317" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="318" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="319" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="320" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="321" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="322" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="323" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="324" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="325" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="326" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="327" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="328" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="329" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="330" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="331" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="332" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="333" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="335" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="336" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="337" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="338" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="339" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="340" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="341" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="342" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="field" type="corner" tile="357">
   <wangcolor name="field" color="#8c7049" tile="-1" probability="1"/>
   <wangtile tileid="343" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="344" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="345" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="346" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="347" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="348" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="349" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="350" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="351" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="352" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="353" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="354" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="355" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="356" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="357" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="358" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="stone wall" type="mixed" tile="405">
   <wangcolor name="stone wall" color="#b5b1a6" tile="-1" probability="1"/>
   <wangtile tileid="360" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="361" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="362" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="363" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="364" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="365" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="366" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="367" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="368" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="369" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="370" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="371" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="372" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="373" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="374" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="375" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="376" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="377" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="378" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="379" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="380" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="381" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="382" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="383" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="384" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="385" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="386" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="387" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="388" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="389" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="390" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="391" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="392" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="393" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="394" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="395" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="396" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="397" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="398" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="399" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="400" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="401" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="402" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="403" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="404" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="405" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="406" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="407" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="408" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="409" wangid="1,0,0,0,1,0,0,0"/>
   <properties>
    <property name="alone" type="int" value="359"/>
   </properties>
  </wangset>
 </wangsets>
</tileset>
